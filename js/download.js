// Fetches a file and checks it against its hash: from the CDN if it is there, else from this site.
// The build also puts this text into sw.js, so it imports nothing.

// How long a source may stay silent, in milliseconds. The CDN has a stand-in; the site has none.
const CDN_PATIENCE = 3000;
const SITE_PATIENCE = 20000;

const cdnDown = new AbortController();

export class DownloadError extends Error {}

// `fetch` and `import` fail with a TypeError.
export function asDownloadError(error) {
  throw error instanceof TypeError ? new DownloadError(error.message) : error;
}

export async function isIntact(blob, file) {
  if (blob.size !== file.size) return false;
  // Plain HTTP has no crypto.subtle.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...hash)) === file.sha256;
}

async function fetchChecked(file, onBytes, { url, patience, cache, stop = new AbortController() }) {
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), patience);
  };
  try {
    wait();
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let part; size <= file.size && !(part = await reader.read()).done; wait()) {
      chunks.push(part.value);
      size += part.value.length;
      onBytes(size);
    }
    const blob = new Blob(chunks, { type: file.type ?? response.headers.get("Content-Type") });
    if (!(await isIntact(blob, file))) throw new Error("it is not the expected file");
    return blob;
  } catch (error) {
    const silent = stop.signal.aborted;
    stop.abort();
    const failure = new DownloadError(`${url}: ${silent ? "no answer" : error.message}`);
    throw Object.assign(failure, { silent });
  } finally {
    clearTimeout(timer);
  }
}

export async function download(file, cdn, onBytes = () => {}) {
  const from = (source) => fetchChecked(file, onBytes, source);
  // The CDN's files are never used unchecked.
  if (cdn && file.onCdn && crypto.subtle) {
    try {
      const url = cdn + file.url.split("/").at(-1);
      return await from({ url, patience: CDN_PATIENCE, stop: cdnDown });
    } catch (error) {
      console.info(`Using this site's own copy. ${error.message}`);
    }
  }
  const site = { url: file.url, patience: SITE_PATIENCE };
  return from(site).catch((error) => {
    if (error.silent) throw error;
    // The browser's own cache would keep a wrong answer for a year.
    return from({ ...site, cache: "reload" });
  });
}
