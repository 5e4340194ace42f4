// Hands the service worker what this page has downloaded, and notes when it has the whole game.
import { folder } from "../loading/site.js";
import { root } from "../page/dom.js";
import { withStorage } from "../page/storage.js";
import { cacheOf, keptKey } from "./cache.js";

async function register() {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration();
  if (known?.scope !== folder || !known.active) return serviceWorker.register("sw.js");
  // A forced reload passes the worker by, and the browser's look for a newer one with it.
  if (!serviceWorker.controller) known.update().catch(() => {});
  return known;
}

function noteWhole() {
  withStorage((storage) => storage.setItem(keptKey(folder), "whole"));
  root.setAttribute("data-offline", "");
}

/** @param {Map<string, Blob>} downloads */
export async function keepOffline(downloads) {
  const cache = await caches.open(cacheOf(folder));
  await Promise.all([...downloads].map(([url, blob]) => cache.put(url, new Response(blob))));
  downloads.clear();

  const { serviceWorker } = navigator;
  const registration = await register();
  const ask = () => registration.active?.postMessage(root.dataset.build);
  serviceWorker.onmessage = ({ data }) => data === "whole" && noteWhole();
  serviceWorker.oncontrollerchange = ask;
  ask();
  // Firefox would ask the player. The others decide by themselves.
  if (!navigator.userAgent.includes("Firefox")) await navigator.storage?.persist?.();
}
