// Keeps one version of the site whole, and serves it before asking the network.
//
// The build puts `VERSION` and js/download.js above this. So each version is another worker, and
// the browser does the rest: it looks for one at each visit, and swaps it in once it has installed.
const folder = registration.scope;
const cacheName = `golf ${folder}`;
const files = new Map(VERSION.files.map((file) => [file.url, file]));
const paths = [...VERSION.pages, ...files.keys()];
// How long a page may take to arrive, in milliseconds.
const PAGE_PATIENCE = 20000;

// Versions share the cache. Only the addresses under static/ differ between them by themselves.
const key = (path) => folder + (path.startsWith("static/") ? path : `${path}?${VERSION.build}`);
const lookUp = (path) => caches.match(key(path), { cacheName }).catch(() => undefined);
const store = async (path, response) => (await caches.open(cacheName)).put(key(path), response);

// A page has no hash, because hosts add to it.
const isOurPage = (text) => text.includes(VERSION.build) && text.includes("</html>");

async function isKept(path) {
  try {
    const blob = await (await lookUp(path)).blob();
    return files.has(path) ? await isIntact(blob, files.get(path)) : isOurPage(await blob.text());
  } catch {
    return false;
  }
}

async function fetchPage(path) {
  const signal = AbortSignal.timeout(PAGE_PATIENCE);
  const response = await fetch(path, { cache: "no-cache", signal });
  const text = await response.text();
  if (!response.ok || !isOurPage(text)) throw new Error(`${path} is not of this version`);
  // A copy forgets that it was redirected. A browser won't navigate to one that was.
  return new Response(text, { headers: response.headers });
}

async function fetchFile(path) {
  // `golf build` writes the CDN's address into the pages.
  const page = await (await lookUp(VERSION.pages[0]))?.text();
  const [, cdn] = /"cdn": "([^"]+)"/.exec(page) ?? [];
  return new Response(await download(files.get(path), cdn));
}

// Fetches whatever is missing or damaged.
async function complete() {
  const keep = (fetchOne) => async (path) => {
    if (!(await isKept(path))) await store(path, await fetchOne(path));
  };
  await Promise.all(VERSION.pages.map(keep(fetchPage)));
  await Promise.all([...files.keys()].map(keep(fetchFile)));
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

// Within one version a page still changes with its host's headers and additions, and its CDN.
const refreshPages = () =>
  Promise.allSettled(VERSION.pages.map(async (path) => store(path, await fetchPage(path))));

async function answer(path, request) {
  // The cache's own response, not a copy: the browser keeps compiled code beside it.
  const kept = (await isKept(path)) && (await lookUp(path));
  if (kept) return kept;
  if (!files.has(path)) return fetch(request);
  const response = await fetchFile(path);
  // With the storage full, the game is still played.
  await store(path, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(complete().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// js/offline.js sends its page's version once the game has started, and waits to hear back.
addEventListener("message", (event) => {
  const tidy = async () => {
    await complete();
    if (event.data === VERSION.build) await dropOtherVersions();
    event.source.postMessage("whole");
    await refreshPages();
  };
  event.waitUntil(tidy().catch((error) => console.info(`Not whole: ${error.message}`)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(folder)) return;
  const [path] = request.url.slice(folder.length).split(/[?#]/);
  const page = VERSION.pages.find((name) => [path, `${path || "index"}.html`].includes(name));
  if (page ? request.mode === "navigate" : files.has(path)) {
    event.respondWith(answer(page ?? path, request));
  } else if (path.startsWith("static/")) {
    // For a tab that is running another version.
    event.respondWith(lookUp(path).then((response) => response ?? fetch(request)));
  }
});
