// Serves the cache that js/offline.js fills. It knows no version, so it never needs to change.
const folder = registration.scope;
const PAGES = {
  "": "index.html",
  index: "index.html",
  "index.html": "index.html",
  fullscreen: "fullscreen.html",
  "fullscreen.html": "fullscreen.html",
};
// How long the network gets to offer a newer page, in milliseconds.
const PATIENCE = 2000;

const kept = (path) => caches.match(folder + path, { cacheName: `golf ${folder}` });

// No navigation preload: when that fails, Firefox shows its own error page whatever we answer.
async function page(request, name) {
  const fresh = fetch(request);
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, slow]).catch(() => null);
  // A redirect has status 0, and is for the browser to follow.
  if (response && response.status < 400) return response;
  return (await kept(name)) ?? fresh;
}

addEventListener("install", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(folder)) return;
  const [path] = request.url.slice(folder.length).split(/[?#]/);
  if (request.mode === "navigate") {
    if (Object.hasOwn(PAGES, path)) event.respondWith(page(request, PAGES[path]));
  } else if (path.startsWith("static/")) {
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));
  }
});
