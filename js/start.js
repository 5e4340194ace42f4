// Starts PyScript, and then makes the game ready for offline play.
import { asDownloadError, DownloadError } from "./download.js";
import { booted, loaded } from "./interpreter.js";
import { downloads } from "./large-files.js";
import { withoutDatabase } from "./no-database.js";
import { keepOffline } from "./offline.js";
import { folder, site } from "./site.js";

// Pyodide and PyScript report some failures by never finishing. In milliseconds.
const PATIENCE = 60000;

// tools/importer.py turned it off. Freezing and thawing spares it a look at all that is there.
const COLLECT_GARBAGE = "import gc; gc.freeze(); gc.unfreeze(); gc.enable()";

async function runPython() {
  const done = new Promise((resolve) => addEventListener("py:done", resolve));
  const stuck = loaded.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE)));
  // PyScript would import its plug-in itself, and tell nobody if that failed.
  const imported = [site.pyscript, site.plugin].map((url) => import(folder + url).catch(asDownloadError));
  await Promise.race([Promise.all([booted, ...imported, done]), stuck]);
  if (!document.documentElement.hasAttribute("data-ready")) {
    throw new Error("Python ran into an error.");
  }
  (await booted).runPython(COLLECT_GARBAGE);
}

function explain(error) {
  const { fail, phrase } = golfGate;
  console.info(error);
  if (error instanceof DownloadError) return fail(phrase("DOWNLOAD_FAILED"), true);
  // The files are checked, so it is the browser that can't read them.
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  if (tooOld) return fail(phrase("BROWSER_TOO_OLD"), false);
  return fail(phrase("START_FAILED", { cause: error.message }), true);
}

withoutDatabase(runPython).then(
  () => keepOffline(downloads).catch((error) => console.info(`Not kept offline: ${error.message}`)),
  explain,
);
