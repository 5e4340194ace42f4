// Hands sw.js what this page has downloaded, and notes when it has the whole game.
import { folder, openCache } from "./site.js";

const root = document.documentElement;

async function register() {
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration();
  if (known?.scope !== folder || !known.active) return serviceWorker.register("sw.js");
  // A forced reload passes the worker by, and the browser's look for a newer one with it.
  if (!serviceWorker.controller) known.update().catch(() => {});
  return known;
}

export async function keepOffline(downloads) {
  const cache = await openCache();
  await Promise.all([...downloads].map(([url, blob]) => cache.put(url, new Response(blob))));
  downloads.clear();

  const { serviceWorker } = navigator;
  const registration = await register();
  const ask = () => registration.active?.postMessage(root.dataset.build);
  serviceWorker.onmessage = ({ data }) => data === "whole" && root.setAttribute("data-offline", "");
  serviceWorker.oncontrollerchange = ask;
  ask();
  // Firefox would ask the player. The others decide by themselves.
  if (!navigator.userAgent.includes("Firefox")) await navigator.storage?.persist?.();
}
