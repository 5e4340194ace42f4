// Where the runtime and the Python code are read from: the offline cache, or a checked download.
import { download } from "./download.js";
import { openCache, site } from "./site.js";

const files = Object.values(site.large);
const total = files.reduce((sum, file) => sum + file.size, 0);
const received = new Map();

// What this visit had to fetch, as blobs by address.
export const downloads = new Map();

function report(file, bytes) {
  received.set(file, bytes);
  const bar = document.getElementById("progress");
  bar.value = [...received.values()].reduce((sum, size) => sum + size) / total;
}

async function isServed(file) {
  try {
    return navigator.serviceWorker.controller && (await (await openCache()).match(file.url));
  } catch {
    return false;
  }
}

// Its own address if sw.js has it, since a browser keeps no compiled code for a blob's.
export async function addressOf(name) {
  const file = site.large[name];
  if (await isServed(file)) {
    report(file, file.size);
    return new URL(file.url, location.href).href;
  }
  downloads.set(file.url, await download(file, site.cdn, (bytes) => report(file, bytes)));
  return URL.createObjectURL(downloads.get(file.url));
}
