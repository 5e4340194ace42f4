// Lets Python's download begin once the table is on screen, or says why the game can't start.
"use strict";
{
  // How long Retry and Reload wait for a newer version, in milliseconds.
  const UPDATE_PATIENCE = 8000;

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);

  // The words of py/golf/app/phrases.py, by name, with their blanks filled in.
  let phrases;
  const phrase = (name, blanks) => {
    const words = (phrases ??= JSON.parse(byId("phrases").textContent))[name];
    return blanks ? words.replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]) : words;
  };

  const site = () => JSON.parse(byId("site").textContent);

  // Resolves once the newest version that the host has is the one that a visit opens.
  const update = async () => {
    const registration = await navigator.serviceWorker?.getRegistration();
    if (!registration) {
      // With no worker to check them, the browser's own cache may be keeping wrong answers.
      const { start, modules, main } = site();
      return Promise.all([start, ...modules, main].map((url) => fetch(url, { cache: "reload" })));
    }
    await registration.update();
    const next = registration.installing || registration.waiting;
    while (next && !["activated", "redundant"].includes(next.state)) {
      await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
  };

  // A plain reload would open the cached version again.
  const reload = () => {
    const late = new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE));
    Promise.race([update().catch(() => {}), late]).then(() => location.reload());
  };

  const fail = (text, canRetry) => {
    if (root.hasAttribute("data-failed")) return;
    root.setAttribute("data-failed", "");
    byId("failure").hidden = false;
    byId("failure-text").textContent = text;
    byId("retry").hidden = !canRetry;
    byId("retry").onclick = reload;
  };

  // The name of the phrase that says what this browser lacks, if anything.
  const obstacle = () => {
    if (typeof WebAssembly !== "object") return "NEEDS_WEBASSEMBLY";
    const able = window.DecompressionStream && window.HTMLDialogElement &&
      CSS.supports("width", "1cqw");
    return able ? null : "BROWSER_TOO_OLD";
  };

  const loadPython = () => {
    const { start, modules } = site();
    const add = (tag, values) => document.head.append(Object.assign(document.createElement(tag), values));
    const onerror = () => fail(phrase("DOWNLOAD_FAILED"), true);
    add("script", { type: "module", src: start, onerror });
    for (const href of modules) add("link", { rel: "modulepreload", href });
  };

  // A hidden tab draws no frames.
  const afterFrame = (action) =>
    document.hidden ? action() : requestAnimationFrame(() => setTimeout(action));

  window.golfGate = { fail, phrase, reload };
  root.setAttribute("data-script", "");
  if (document.fullscreenEnabled) root.setAttribute("data-can-fill", "");
  document.addEventListener("DOMContentLoaded", () => {
    if (obstacle()) fail(phrase(obstacle()), false);
    else afterFrame(loadPython);
  });
}
