/**
 * One origin can host several copies of the game, so each folder has its own cache.
 * @param {string} folder
 */
export const cacheOf = (folder) => `golf ${folder}`;

/**
 * The key in localStorage that says a folder's cache has been whole.
 * @param {string} folder
 */
export const keptKey = (folder) => `golf.kept ${folder}`;

/**
 * Where a folder's cache has a file that is outside static/, and so has no version in its address.
 * @param {string} address
 * @param {string} build
 */
export const versioned = (address, build) => `${address}?${build}`;

/**
 * A page has no hash, because hosts add to it.
 * @param {string} text
 * @param {string} build
 */
export const isWholePage = (text, build) => text.includes(build) && text.includes("</html>");

/**
 * The addresses that a folder's cache holds, oldest first. One that can't be opened holds none.
 * @param {string} folder
 */
export async function addressesIn(folder) {
  try {
    if (!(await caches.has(cacheOf(folder)))) return [];
    const cache = await caches.open(cacheOf(folder));
    return (await cache.keys()).map(({ url }) => url);
  } catch {
    return [];
  }
}

/**
 * A browser refuses a file with one of these endings unless its type has this word in it.
 * @type {Record<string, string | undefined>}
 */
const TYPES = { html: "html", css: "css", js: "javascript", mjs: "javascript", wasm: "wasm" };

/**
 * An entry of a folder's cache, if a browser would accept it. The caller checks its content.
 * @param {string} folder
 * @param {string} address
 */
export async function entryIn(folder, address) {
  try {
    const cache = await caches.open(cacheOf(folder));
    // While a fetch event for the address is unanswered, Chromium's `match` streams the body at
    // once, and a garbage collection can abort that stream. Its `matchAll` never does so.
    const [entry] = await cache.matchAll(address);
    if (!entry?.ok || entry.redirected) return undefined;
    const type = TYPES[new URL(address).pathname.replace(/.*\./, "")];
    return !type || entry.headers.get("Content-Type")?.includes(type) ? entry : undefined;
  } catch {
    return undefined;
  }
}
