// The notice that the game can't start, and the way to try again.
import { cacheOf } from "../offline/cache.js";
import { carryUnsaved } from "../page/carried.js";
import { byId, root } from "../page/dom.js";
import { readSpare, readTab } from "../page/tab.js";
import { folder, readSite } from "./site.js";

/** Why the last start in this tab failed. Python clears it from the history once it has started. */
const lastFailure = history.state?.failure;
/** Whether this start is to use nothing but the save: no link, no snapshot and no early moves. */
export const isBareStart = history.state?.isBare === true;

/** How long Retry and Reload wait for a newer version, in milliseconds. */
const UPDATE_PATIENCE = 8000;

/** Resolves once the newest version that the host has is the one that a visit opens. */
async function update() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration || !navigator.serviceWorker.controller) {
    // With no worker to check them, the browser's own cache may be keeping wrong answers.
    const { start, styles, modules, main } = readSite();
    const urls = [start, styles, ...modules, main];
    await Promise.all(urls.map((url) => fetch(url, { cache: "reload" })));
  }
  await registration?.update();
  const next = registration?.installing || registration?.waiting;
  while (next && !["activated", "redundant"].includes(next.state)) {
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
}

/** A plain reload would open the cached version again. */
export function reload() {
  const late = new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE));
  Promise.race([update().catch(() => {}), late]).then(() => {
    carryUnsaved();
    location.reload();
  });
}

/** The cache is dropped only if the host is there to fill it again. */
async function dropCache() {
  const signal = AbortSignal.timeout(UPDATE_PATIENCE);
  const page = await fetch(folder, { cache: "no-store", signal });
  if ((await page.text()).includes("data-build=")) await caches.delete(cacheOf(folder));
}

/**
 * For a start that failed though its files had arrived. If the last one failed in the same way, the
 * cause may be something that an earlier visit left behind, so it tries again without all that.
 * @param {string} text
 */
export async function failToStart(text) {
  if (text !== lastFailure || isBareStart) {
    history.replaceState({ ...readTab(), failure: text }, "");
    return fail(text, true);
  }
  history.replaceState({ ...readSpare(), isBare: true }, "", location.pathname);
  await dropCache().catch(() => {});
  reload();
}

/**
 * @param {string} text
 * @param {boolean} canRetry
 */
export function fail(text, canRetry) {
  if (root.hasAttribute("data-failed")) return;
  root.setAttribute("data-failed", "");
  byId("failure").hidden = false;
  byId("failure-text").textContent = text;
  byId("retry").hidden = !canRetry;
  byId("retry").onclick = reload;
  byId("failure-close").onclick = () => {
    byId("failure").hidden = true;
  };
}
