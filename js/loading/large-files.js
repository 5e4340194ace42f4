// Where the runtime and the Python code are read from: the offline cache, or a checked download.
import { cacheOf, entryIn, versioned } from "../offline/cache.js";
import { byId, root } from "../page/dom.js";
import { download, isIntact } from "./download.js";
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

/** This version's worker, which checks each file that it serves, stores the pages first. */
const hasOwnWorker = entryIn(folder, versioned(`${folder}index.html`, root.dataset.build ?? ""));

/**
 * Whether the worker will answer with a sound copy from the cache.
 * @param {Asset} file
 */
async function isServed(file) {
  const address = new URL(file.url, folder).href;
  try {
    if (!navigator.serviceWorker.controller) return false;
    const entry = await entryIn(folder, address);
    if (entry && ((await hasOwnWorker) || (await isIntact(await entry.blob(), file)))) return true;
    // Another version's worker would answer the download with whatever is left here.
    await (await caches.open(cacheOf(folder))).delete(address);
    return false;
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
