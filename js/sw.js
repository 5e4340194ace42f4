// The service worker. It keeps one version of the site whole, and serves it before the network.
//
// Each language's folder has a worker and a cache of its own, so a player keeps only what they use.
// A worker keeps nothing until a page asks, and leads to a language that is kept when it has to.
//
// The build puts `VERSION` above this. So each version is another worker, and the browser does the
// rest: it looks for one at each visit, and swaps it in once it has installed.
import { download, isIntact } from "./loading/download.js";
import { addressesIn, cacheOf, entryIn, isWholePage, versioned } from "./offline/cache.js";
import { fullestPage } from "./offline/fullest.js";
import { stateOfHost } from "./offline/gone.js";

/** How long a page may take to arrive, in milliseconds. */
const PAGE_PATIENCE = 20000;
/** How long a visit waits for the host before a cached page stands in, in milliseconds. */
const VISIT_PATIENCE = 5000;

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
const FOR_TABLE = /table\.js|\.(css|woff2|svg)$/;
const tableFiles = [...files.keys()].filter((path) => FOR_TABLE.test(path));
/** An entry of this name says that the site has moved, and that the player has been told. */
const MOVED = "moved";

/**
 * Versions share the cache. A path under static/ names its version, and any other is given it.
 * @param {string} path
 */
const key = (path) =>
  addressOf(addressOf(path).startsWith(staticFolder) ? path : versioned(path, VERSION.build));

/** @param {string} path */
const lookUp = (path) => entryIn(folder, key(path));

/** @type {(path: string, response: Response) => Promise<void>} */
const store = async (path, response) => (await caches.open(cacheName)).put(key(path), response);

/**
 * The cache's entry, if it is what this version expects. Any earlier version may have written it.
 * @param {string} path
 */
async function soundEntry(path) {
  const entry = await lookUp(path);
  const file = files.get(path);
  if (!entry) return undefined;
  try {
    const blob = await entry.clone().blob();
    const isSound = file ? isIntact(blob, file) : isWholePage(await blob.text(), VERSION.build);
    // The cache's own response, not a new one: the browser keeps compiled code beside it.
    return (await isSound) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
async function fetchPage(path) {
  const signal = AbortSignal.timeout(PAGE_PATIENCE);
  const response = await fetch(path, { cache: "no-cache", signal });
  const text = await response.text();
  if (!response.ok || !isWholePage(text, VERSION.build)) {
    throw new Error(`${path} is not of this version`);
  }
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
  const keep = async (path) => (await soundEntry(path)) || store(path, await fetchChecked(path));
  await Promise.all(VERSION.pages.map(keep));
  await Promise.all(wanted.map(keep));
}

async function dropOtherVersions() {
  const cache = await caches.open(cacheName);
  const ours = new Set([...paths, MOVED].map(key));
  const others = (await cache.keys()).filter(({ url }) => !ours.has(url));
  const tabs = await clients.matchAll();
  // Another tab may still be running the last version, and a new worker may be storing the next.
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** Within one version a page still changes with its host's headers and additions. */
const refreshPages = () =>
  Promise.allSettled(VERSION.pages.map(async (path) => store(path, await fetchPage(path))));

async function isWhole() {
  const held = await addressesIn(folder);
  return paths.every((path) => held.includes(key(path)));
}

/** A player is let go only after a visit on which they were offered a copy of their progress. */
const isLetGo = async () =>
  (await lookUp(MOVED)) && (await stateOfHost(folder, VERSION.build)) === "moved";

/**
 * The host's answer if it is a page or a redirect, and otherwise the best page that is cached.
 * @param {string} page
 * @param {string} within Its folder.
 * @param {Request} request
 */
async function askHost(page, within, request) {
  const asked = fetch(request).catch(() => Response.error());
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, VISIT_PATIENCE));
  const answer = await Promise.race([asked, late]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  const kept = await fullestPage(
    top,
    [...new Set([within, ...folders])],
    [...new Set([page, ...VERSION.pages])],
  );
  if (!kept) return asked;
  if (kept.address === within + page) return kept.response;
  return Response.redirect(kept.address + new URL(request.url).search);
}

/**
 * A page of the site, in any language. `?copy` opens the game even after the site has moved.
 * @param {string} page
 * @param {string} within Its folder.
 * @param {Request} request
 */
async function navigate(page, within, request) {
  const kept = within === folder && (await soundEntry(page));
  if (kept && new URL(request.url).search === "?copy") return kept;
  if (kept && (await isWhole()) && !(await isLetGo())) return kept;
  return askHost(page, within, request);
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  const kept = await soundEntry(path);
  if (kept) return kept;
  // A page checks its own downloads, and shows how far they have come.
  if (!request.destination && !(await lookUp(path))) return fetch(request);
  const response = await fetchChecked(path);
  // With the storage full, the game is still played.
  await store(path, response.clone()).catch(() => {});
  return response;
}

/**
 * A page asks for this as it opens.
 * @param {unknown} build The page's version.
 */
async function keepTable(build) {
  await complete(tableFiles);
  if (build === VERSION.build) await dropOtherVersions();
}

/**
 * A page asks for this once the game has started.
 * @param {unknown} build The page's version.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function keepAll(build, page) {
  await complete();
  await clients.claim();
  if (build === VERSION.build) await dropOtherVersions();
  page?.postMessage("whole");
}

/**
 * Tells a page if its host has stopped serving the game, and notes a move for the next visit.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function checkHost(page) {
  const state = await stateOfHost(folder, VERSION.build);
  if (state === "failing" || state === "moved") page?.postMessage("gone");
  if (state === "moved") return store(MOVED, new Response());
  await (await caches.open(cacheName)).delete(key(MOVED));
  if (state === "serving") await refreshPages();
}

/** A new version takes the place of a whole one only once it is whole itself. */
async function install() {
  // The table's files are left out, since versions differ in how many they have.
  const { length } = (await addressesIn(folder)).filter((address) => !FOR_TABLE.test(address));
  if (registration.active && length > VERSION.pages.length) await complete();
  await worker.skipWaiting();
}

/** @param {unknown} error */
const logFailure = (error) => console.info(`Not whole: ${error}`);

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("message", (event) => {
  // A tab that is running another version may send anything.
  const { build, wants } = event.data ?? {};
  if (wants === "table") event.waitUntil(keepTable(build).catch(logFailure));
  if (wants === "all") {
    // A game that starts from a partly filled cache needs the news of its host too.
    const kept = keepAll(build, event.source).catch(logFailure);
    event.waitUntil(kept.then(() => checkHost(event.source)).catch(logFailure));
  }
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
