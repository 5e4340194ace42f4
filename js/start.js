// Starts PyScript, and then makes the game ready for offline play.
import { withoutDatabase } from "./no-database.js";
import { keepOffline } from "./offline.js";
import { folder, site } from "./site.js";

// Pyodide reports some failures by never finishing.
const PATIENCE = 60000;

const root = document.documentElement;

async function runPython(interpreter) {
  const done = new Promise((resolve) => addEventListener("py:done", resolve));
  const broken = new Promise((_, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
  });
  const stuck = interpreter.downloaded.then(() => {
    return new Promise((resolve) => setTimeout(resolve, PATIENCE));
  });
  await Promise.race([import(folder + site.pyscript).then(() => done), broken, stuck]);
  if (!root.hasAttribute("data-ready")) throw new Error("Python ran into an error.");
}

async function start() {
  const interpreter = await import("./interpreter.js");
  await withoutDatabase(() => runPython(interpreter));
  await keepOffline(interpreter.blobs).catch((error) => {
    console.info(`Not ready for offline play: ${error.message}`);
  });
  interpreter.blobs.clear();
}

start().catch((error) => {
  golfGate.fail(golfGate.phrase("start_failed", { cause: error.message }), true);
});
