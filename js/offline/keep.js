// Hands the service worker what this page has downloaded, and notes when it has the whole game.
import { folder } from "../loading/site.js";
import { root } from "../page/dom.js";
import { withStorage } from "../page/storage.js";
import { cacheOf, keptKey } from "./cache.js";
import { registerWorkers } from "./register.js";

function noteWhole() {
  withStorage((storage) => storage.setItem(keptKey(folder), "whole"));
  root.setAttribute("data-offline", "");
}

/** @param {Map<string, Blob>} downloads */
async function store(downloads) {
  const cache = await caches.open(cacheOf(folder));
  await Promise.all([...downloads].map(([url, blob]) => cache.put(url, new Response(blob))));
}

/** @param {Map<string, Blob>} downloads */
export async function keepOffline(downloads) {
  // With the storage full, the worker can still say that the host has gone.
  await store(downloads).catch((error) => console.info(`Not stored: ${error}`));
  downloads.clear();

  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => {
    if (data === "whole") noteWhole();
    if (data === "gone") dispatchEvent(new Event("golf:gone"));
  };
  serviceWorker.oncontrollerchange = () => registerWorkers("all").catch(() => {});
  await registerWorkers("all");
  // Firefox would ask the player. The others decide by themselves.
  if (!navigator.userAgent.includes("Firefox")) await navigator.storage?.persist?.();
}
