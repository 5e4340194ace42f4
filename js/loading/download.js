// Fetches a file and checks it against its hash: from the CDN if it is there, else from this site.
// The page and the service worker both use it.

/**
 * @typedef {object} Asset
 * @property {string} url
 * @property {number} size
 * @property {string} sha256
 * @property {string} [type] Where a browser insists on one that a host may not know.
 * @property {boolean} [onCdn]
 */

/**
 * @typedef {object} Source
 * @property {string} url
 * @property {number} patience How long it may stay silent, in milliseconds.
 * @property {RequestCache} [cache]
 * @property {AbortController} [stop] Shared by the downloads that are given up together.
 */

// The site can take over from the CDN, so the CDN gets less time.
const CDN_PATIENCE = 3000;
const SITE_PATIENCE = 20000;

const cdnDown = new AbortController();

export class DownloadError extends Error {}

class SilenceError extends DownloadError {}

/**
 * `fetch` and `import` fail with a TypeError.
 * @param {unknown} error
 * @returns {never}
 */
export function asDownloadError(error) {
  throw error instanceof TypeError ? new DownloadError(error.message) : error;
}

/**
 * @param {Blob} blob
 * @param {Asset} file
 */
export async function isIntact(blob, file) {
  if (blob.size !== file.size) return false;
  // Plain HTTP has no crypto.subtle.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...hash)) === file.sha256;
}

/**
 * Reads no further than just past the size that the file should have.
 * @param {Response} response
 * @param {Asset} file
 * @param {(bytes: number) => void} onBytes
 */
async function readBody({ body, headers }, file, onBytes) {
  const reader = body?.getReader();
  const chunks = [];
  let size = 0;
  while (reader && size <= file.size) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
    onBytes(size);
  }
  return new Blob(chunks, { type: file.type ?? headers.get("Content-Type") ?? "" });
}

/**
 * @param {Asset} file
 * @param {Source} source
 * @param {(bytes: number) => void} onBytes
 */
async function fetchChecked(file, { url, patience, cache, stop = new AbortController() }, onBytes) {
  const giveUp = () => stop.abort();
  let timer = setTimeout(giveUp, patience);
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const blob = await readBody(response, file, (bytes) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience);
      onBytes(bytes);
    });
    if (!(await isIntact(blob, file))) throw new Error("it is not the expected file");
    return blob;
  } catch (error) {
    if (stop.signal.aborted) throw new SilenceError(`${url}: no answer`);
    giveUp();
    throw new DownloadError(`${url}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Asset} file
 * @param {string | null | undefined} cdn
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download(file, cdn, onBytes = () => {}) {
  // The CDN's files are never used unchecked.
  if (cdn && file.onCdn && crypto.subtle) {
    try {
      const url = cdn + file.url.split("/").at(-1);
      return await fetchChecked(file, { url, patience: CDN_PATIENCE, stop: cdnDown }, onBytes);
    } catch (error) {
      console.info(`Using this site's own copy. ${error}`);
    }
  }
  const site = { url: file.url, patience: SITE_PATIENCE };
  return fetchChecked(file, site, onBytes).catch((error) => {
    if (error instanceof SilenceError) throw error;
    // The browser's own cache would keep a wrong answer for a year.
    return fetchChecked(file, { ...site, cache: "reload" }, onBytes);
  });
}
