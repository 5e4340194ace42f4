// Where the runtime and the Python code are read from: the offline cache, or a checked download.
import { cacheOf } from "../offline/cache.js";
import { byId } from "../page/dom.js";
import { download } from "./download.js";
import { folder, readSite } from "./site.js";

/** @import { Asset } from "./download.js" */

const { large, cdn } = readSite();
const total = Object.values(large).reduce((sum, file) => sum + file.size, 0);
/** @type {Map<Asset, number>} */
const received = new Map();

/**
 * What this visit had to fetch, by address.
 * @type {Map<string, Blob>}
 */
export const downloads = new Map();

/**
 * @param {Asset} file
 * @param {number} bytes
 */
function report(file, bytes) {
  received.set(file, bytes);
  const arrived = [...received.values()].reduce((sum, size) => sum + size);
  byId("progress").setAttribute("value", String(arrived / total));
}

/** @param {Asset} file */
async function isServed({ url }) {
  try {
    const cacheName = cacheOf(folder);
    return navigator.serviceWorker.controller && (await caches.match(url, { cacheName }));
  } catch {
    return false;
  }
}

/**
 * Its own address if the worker has it, since a browser keeps no compiled code for a blob's.
 * @param {string} name
 */
export async function addressOf(name) {
  const file = large[name];
  if (await isServed(file)) {
    report(file, file.size);
    return new URL(file.url, location.href).href;
  }
  const blob = await download(file, cdn, (bytes) => report(file, bytes));
  downloads.set(file.url, blob);
  return URL.createObjectURL(blob);
}
