// The service worker. It keeps one version of the site whole, and serves it before the network.
//
// Each language's folder has a worker and a cache of its own, so a player keeps only what they use.
//
// The build puts `VERSION` above this. So each version is another worker, and the browser does the
// rest: it looks for one at each visit, and swaps it in once it has installed.
import { download, isIntact } from "./loading/download.js";
import { cacheOf } from "./offline/cache.js";

/** How long a page may take to arrive, in milliseconds. */
const PAGE_PATIENCE = 20000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration, clients } = worker;
const folder = registration.scope;
const cacheName = cacheOf(folder);
const files = new Map(VERSION.files.map((file) => [file.url, file]));
const paths = [...VERSION.pages, ...files.keys()];

/** @param {string} path */
const addressOf = (path) => new URL(path, folder).href;
const staticFolder = addressOf(`${VERSION.top}static/`);

/**
 * Versions share the cache. A path under static/ names its version, and any other is given it.
 * @param {string} path
 */
const key = (path) =>
  addressOf(addressOf(path).startsWith(staticFolder) ? path : `${path}?${VERSION.build}`);

/** @param {string} path */
const lookUp = (path) => caches.match(key(path), { cacheName }).catch(() => undefined);

/** @type {(path: string, response: Response) => Promise<void>} */
const store = async (path, response) => (await caches.open(cacheName)).put(key(path), response);

/**
 * A page has no hash, because hosts add to it.
 * @param {string} text
 */
const isOurPage = (text) => text.includes(VERSION.build) && text.includes("</html>");

/** @param {string} path */
async function isKept(path) {
  try {
    const blob = await (await lookUp(path))?.blob();
    const file = files.get(path);
    return blob && (file ? await isIntact(blob, file) : isOurPage(await blob.text()));
  } catch {
    return false;
  }
}

/** @param {string} path */
async function fetchPage(path) {
  const signal = AbortSignal.timeout(PAGE_PATIENCE);
  const response = await fetch(path, { cache: "no-cache", signal });
  const text = await response.text();
  if (!response.ok || !isOurPage(text)) throw new Error(`${path} is not of this version`);
  // A copy forgets that it was redirected. A browser won't navigate to one that was.
  return new Response(text, { headers: response.headers });
}

/** @param {string} path */
async function fetchChecked(path) {
  const file = files.get(path);
  return file ? new Response(await download(file, VERSION.cdn)) : fetchPage(path);
}

/** Fetches whatever is missing or damaged. A page of another version stops it soonest. */
async function complete() {
  /** @param {string} path */
  const keep = async (path) => (await isKept(path)) || store(path, await fetchChecked(path));
  await Promise.all(VERSION.pages.map(keep));
  await Promise.all([...files.keys()].map(keep));
}

async function dropOtherVersions() {
  const cache = await caches.open(cacheName);
  const ours = new Set(paths.map(key));
  const others = (await cache.keys()).filter(({ url }) => !ours.has(url));
  const tabs = await clients.matchAll();
  // Another tab may still be running the last version, and a new worker may be storing the next.
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** Within one version a page still changes with its host's headers and additions. */
const refreshPages = () =>
  Promise.allSettled(VERSION.pages.map(async (path) => store(path, await fetchPage(path))));

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  // The cache's own response, not a copy: the browser keeps compiled code beside it.
  const kept = (await isKept(path)) && (await lookUp(path));
  if (kept) return kept;
  if (!files.has(path)) return fetch(request);
  const response = await fetchChecked(path);
  // With the storage full, the game is still played.
  await store(path, response.clone()).catch(() => {});
  return response;
}

/**
 * offline/keep.js sends its page's version once the game has started, and waits to hear back.
 * @param {ExtendableMessageEvent} event
 */
async function tidy({ data, source }) {
  await complete();
  if (data === VERSION.build) await dropOtherVersions();
  source?.postMessage("whole");
  await refreshPages();
}

worker.addEventListener("install", (event) => {
  event.waitUntil(complete().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(tidy(event).catch((error) => console.info(`Not whole: ${error}`)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  const spellings = [address, `${address}.html`, `${address}index.html`];
  const page = VERSION.pages.find((name) => spellings.includes(addressOf(name)));
  const file = [...files.keys()].find((path) => addressOf(path) === address);
  const path = request.mode === "navigate" ? (page ?? file) : file;
  if (path) {
    event.respondWith(answer(path, request));
  } else if (address.startsWith(staticFolder)) {
    // For a tab that is running another version, or another language.
    event.respondWith(lookUp(address).then((response) => response ?? fetch(request)));
  }
});
