// The service worker. It keeps one version of the site whole, and serves it before the network.
//
// Each language's folder has a worker and a cache of its own, so a player keeps only what they use.
// A worker keeps nothing until a page asks, and leads to a language that is kept when it has to.
//
// The build puts `VERSION` above this. So each version is another worker, and the browser does the
// rest: it looks for one at each visit, and swaps it in once it has installed.
import { download, isIntact } from "./loading/download.js";
import { cacheOf } from "./offline/cache.js";
import { hasGone } from "./offline/gone.js";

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
const top = addressOf(VERSION.top || ".");
const staticFolder = `${top}static/`;
const folders = [top, ...VERSION.languages.map((code) => `${top}${code}/`)];
/** What the cards need before Python. */
const tableFiles = [...files.keys()].filter((path) => /table\.js|\.(css|woff2|svg)$/.test(path));
/** An entry of this name says that the player has been told of the site's going. */
const GONE = "gone";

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

/**
 * Fetches whatever is missing or damaged. A page of another version stops it soonest.
 * @param {string[]} [wanted]
 */
async function complete(wanted = [...files.keys()]) {
  /** @param {string} path */
  const keep = async (path) => (await isKept(path)) || store(path, await fetchChecked(path));
  await Promise.all(VERSION.pages.map(keep));
  await Promise.all(wanted.map(keep));
}

async function dropOtherVersions() {
  const cache = await caches.open(cacheName);
  const ours = new Set([...paths, GONE].map(key));
  const others = (await cache.keys()).filter(({ url }) => !ours.has(url));
  const tabs = await clients.matchAll();
  // Another tab may still be running the last version, and a new worker may be storing the next.
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** Within one version a page still changes with its host's headers and additions. */
const refreshPages = () =>
  Promise.allSettled(VERSION.pages.map(async (path) => store(path, await fetchPage(path))));

/** @param {string} of A language's folder. */
const keptIn = async (of) =>
  (await caches.has(cacheOf(of))) ? (await (await caches.open(cacheOf(of))).keys()).length : 0;

/**
 * A page of the site, in any language. `?copy` opens the game even after the site has gone.
 * @param {string} page
 * @param {string} within Its folder.
 * @param {Request} request
 */
async function navigate(page, within, request) {
  const { search } = new URL(request.url);
  const kept = within === folder && (await isKept(page)) && (await lookUp(page));
  const isWhole = kept && (await keptIn(folder)) >= paths.length;
  const isLetGo =
    search !== "?copy" && (await lookUp(GONE)) && (await hasGone(worker.location.href));
  if (isWhole && !isLetGo) return kept;
  const answer = await fetch(request).catch(() => Response.error());
  if (answer.type !== "error" && answer.status < 500) return answer;
  const sizes = await Promise.all(folders.map(keptIn));
  const fullest = folders[sizes.indexOf(Math.max(...sizes))];
  const isElsewhere = fullest !== within && Math.max(...sizes) > 0;
  return isElsewhere ? Response.redirect(fullest + page + search) : kept || answer;
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  // The cache's own response, not a copy: the browser keeps compiled code beside it.
  // It is looked up last, since Chromium may abort one that is held while garbage is collected.
  const isSound = await isKept(path);
  const kept = await lookUp(path);
  if (kept && isSound) return kept;
  // A page checks its own downloads, and shows how far they have come.
  if (!kept && !request.destination) return fetch(request);
  const response = await fetchChecked(path);
  // With the storage full, the game is still played.
  await store(path, response.clone()).catch(() => {});
  return response;
}

/**
 * A page asks for the table as it opens, and for all once the game has started.
 * @param {ExtendableMessageEvent} event
 */
async function keep({ data: { build, wants }, source }) {
  await complete(wants === "table" ? tableFiles : undefined);
  if (wants === "table") return build === VERSION.build && dropOtherVersions();
  await clients.claim();
  if (build === VERSION.build) await dropOtherVersions();
  source?.postMessage("whole");
  if (await hasGone(worker.location.href)) {
    source?.postMessage(GONE);
    return store(GONE, new Response());
  }
  await (await caches.open(cacheName)).delete(key(GONE));
  await refreshPages();
}

/** A new version takes the place of a whole one only once it is whole itself. */
async function install() {
  if (registration.active && (await keptIn(folder)) > VERSION.pages.length + tableFiles.length) {
    await complete();
  }
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("message", (event) => {
  event.waitUntil(keep(event).catch((error) => console.info(`Not whole: ${error}`)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  const within = folders.findLast((each) => `${address}/`.startsWith(each)) ?? top;
  const spellings = [address, `${address}.html`, `${address}index.html`, `${address}/index.html`];
  const page = VERSION.pages.find((name) => spellings.includes(within + name));
  const file = [...files.keys()].find((path) => addressOf(path) === address);
  if (page && request.mode === "navigate") {
    event.respondWith(navigate(page, within, request));
  } else if (file) {
    event.respondWith(answer(file, request));
  } else if (address.startsWith(staticFolder)) {
    // For a tab that is running another version, or another language.
    event.respondWith(lookUp(address).then((response) => response ?? fetch(request)));
  }
});
