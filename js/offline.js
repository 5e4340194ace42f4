// Fills the cache that sw.js serves from, with what this page has already downloaded.
//
// Every file but the pages has its content's hash in its address, so two versions can share the
// cache. The pages go in last: until then the old ones, and all that they need, are untouched.
import { folder, openCache, site } from "./site.js";

const root = document.documentElement;
const ownAddress = location.href;
const ownPage = root.dataset.page;

async function fetched(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A copy forgets that it was redirected. A browser won't navigate to one that was.
  return new Response(await response.blob(), { headers: response.headers });
}

const isThisBuild = async (page) =>
  page && (await page.clone().text()).includes(`data-build="${root.dataset.build}"`);

async function page(name) {
  let response = name === ownPage && (await fetched(ownAddress, "force-cache"));
  if (!(await isThisBuild(response))) response = await fetched(name, "no-cache");
  if (!(await isThisBuild(response))) throw new Error(`${name} is from another version`);
  return response;
}

async function fill(cache, blobs) {
  const had = new Set((await cache.keys()).map((request) => request.url));
  const files = [...site.small, ...blobs.keys()];
  const missing = files.filter((url) => !had.has(folder + url));
  const current = await Promise.all(site.pages.map((name) => cache.match(name).then(isThisBuild)));
  if (!missing.length && current.every(Boolean)) return;

  await Promise.all(
    missing.map(async (url) => {
      const content = await blobs.get(url);
      await cache.put(url, content ? new Response(content) : await fetched(url, "force-cache"));
    }),
  );
  const pages = await Promise.all(site.pages.map(page));
  await Promise.all(site.pages.map((name, index) => cache.put(name, pages[index])));
  for (const url of [...files, ...site.pages]) had.delete(folder + url);
  await Promise.all([...had].map((url) => cache.delete(url)));
}

export async function keepOffline(blobs) {
  await fill(await openCache(), blobs);
  const { serviceWorker } = navigator;
  const first = !(await serviceWorker.getRegistration())?.active;
  if (first) await serviceWorker.register("sw.js");
  await serviceWorker.ready;
  root.setAttribute("data-offline", "");
  // Firefox would ask the player. The others decide by themselves.
  if (!navigator.userAgent.includes("Firefox")) await navigator.storage?.persist?.();
}
