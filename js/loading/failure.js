// The notice that the game can't start, and the way to try again.
import { byId, root } from "../page/dom.js";
import { readSite } from "./site.js";

/** How long Retry and Reload wait for a newer version, in milliseconds. */
const UPDATE_PATIENCE = 8000;

/** Resolves once the newest version that the host has is the one that a visit opens. */
async function update() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration || !navigator.serviceWorker.controller) {
    // With no worker to check them, the browser's own cache may be keeping wrong answers.
    const { start, modules, main } = readSite();
    await Promise.all([start, ...modules, main].map((url) => fetch(url, { cache: "reload" })));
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
  Promise.race([update().catch(() => {}), late]).then(() => location.reload());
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
