// Starts the workers while Python is still on its way, so that the table opens offline at least.

import { folder } from "../loading/site.js";
import { root, writtenIn } from "../page/dom.js";

/** @param {string} scope */
async function register(scope) {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration(scope);
  if (known?.scope !== scope || !known.active) return serviceWorker.register(`${scope}sw.js`);
  // A forced reload passes the worker by, and the browser's look for a newer one with it.
  if (!serviceWorker.controller) known.update().catch(() => {});
  return known;
}

/** @param {ServiceWorkerRegistration} registration */
async function activated(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker;
}

/**
 * The worker at the site's top is wanted too, since it answers for every other address.
 * @param {"table" | "all"} [wants]
 */
export async function registerWorkers(wants = "table") {
  const top = new URL(writtenIn("host").isTop ? "." : "..", folder).href;
  const [own] = await Promise.all(
    [...new Set([folder, top])].map((at) => register(at).then(activated)),
  );
  own?.postMessage({ build: root.dataset.build, wants });
}
