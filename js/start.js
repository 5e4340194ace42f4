// Starts PyScript, and then makes the game ready for offline play.

import { withoutDatabase } from "../patches/scripts.js";
import { asDownloadError, DownloadError } from "./loading/download.js";
import { fail, failToStart } from "./loading/failure.js";
import { booted, loaded } from "./loading/interpreter.js";
import { downloads } from "./loading/large-files.js";
import { folder, readSite } from "./loading/site.js";
import { keepOffline } from "./offline/keep.js";
import { addToHead, root } from "./page/dom.js";
import { showMarkup } from "./page/markup.js";
import { phrase } from "./page/phrases.js";

/** Pyodide and PyScript report some failures by never finishing. In milliseconds. */
const PATIENCE = 60000;

/** patches/importer.py turned it off. What the start has made is frozen, so no collection goes through it. */
const COLLECT_GARBAGE = "import gc; gc.freeze(); gc.enable()";

const site = readSite();

// Only Python shows markup, so the first frame needn't wait for its script or its styles.
Object.assign(window, { golfMarkup: showMarkup });
const styled = new Promise((onload, reject) => {
  const onerror = () => reject(new DownloadError(site.styles));
  addToHead("link", { rel: "stylesheet", href: site.styles, onload, onerror });
});
const ready = Promise.all([booted, styled]).then(([python]) => python);

// PyScript takes this module for Pyodide's own, and asks it for these two. It is never told of a
// failure, which `explain` reports.
export const version = site.pyodide;
export const loadPyodide = () => new Promise((resolve) => ready.then(resolve, () => {}));

async function runPython() {
  const done = new Promise((resolve) => addEventListener("py:done", resolve));
  const stuck = loaded.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE)));
  // PyScript would import its plug-in itself, and tell nobody if that failed.
  const imported = [site.pyscript, site.plugin].map((url) =>
    import(folder + url).catch(asDownloadError),
  );
  await Promise.race([Promise.all([ready, ...imported, done]), stuck]);
  if (!root.hasAttribute("data-ready")) throw new Error(phrase("PYTHON_FAILED"));
  (await booted).runPython(COLLECT_GARBAGE);
}

/** @param {Error} error */
function explain(error) {
  console.info(error);
  if (error instanceof DownloadError) return fail(phrase("DOWNLOAD_FAILED"), true);
  // The files are checked, so it is the browser that can't read them.
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  if (tooOld) return fail(phrase("BROWSER_TOO_OLD"), false);
  return failToStart(phrase("START_FAILED", { cause: error.message }));
}

withoutDatabase(runPython).then(
  () => keepOffline(downloads).catch((error) => console.info(`Not kept offline: ${error}`)),
  explain,
);
