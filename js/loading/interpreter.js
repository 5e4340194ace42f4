// The real Pyodide, started from files that are already checked.
// It starts as soon as this module is read, without waiting for PyScript to ask.

import { withOurWebAssembly, withoutPrelude } from "../../patches/scripts.js";
import { asDownloadError } from "./download.js";
import { addressOf } from "./large-files.js";
import { readSite } from "./site.js";

/**
 * The little of Pyodide that the scripts use.
 * @typedef {object} Python
 * @property {(code: string) => unknown} runPython
 * @property {(code: string, ...options: unknown[]) => unknown} runPythonAsync
 */

/** Lets the browser take a tap and draw a frame. Unlike a timer, it isn't slowed in a hidden tab. */
function pause() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/**
 * @template T
 * @param {string} name
 * @param {(address: string) => Promise<T>} reader
 */
async function read(name, reader) {
  const address = await addressOf(name);
  return reader(address)
    .catch(asDownloadError)
    .finally(() => URL.revokeObjectURL(address));
}

/** @param {string} address */
async function gunzip(address) {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const loaded = Promise.all([
  read("wasm", (address) => WebAssembly.compileStreaming(fetch(address))),
  read("emscripten", (address) => import(address)),
  read("pyodide", (address) => import(address)),
  read("library", gunzip),
  read("game", gunzip),
  read("words", async (address) => (await fetch(address)).arrayBuffer()),
]);

/**
 * @param {Awaited<typeof loaded>} parts
 * @returns {Promise<Python>}
 */
async function boot([module, emscripten, pyodide, library, game, words]) {
  const nothing = URL.createObjectURL(new Blob());
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const options = {
    // Pyodide adds a file's name to this. After the "#", it is ignored.
    indexURL: `${nothing}#/`,
    stdLibURL,
    lockFileContents: { info: readSite().lockInfo, packages: {} },
    stderr: console.error,
    /**
     * Pyodide waits for this between linking and starting Python.
     * @param {{ writeFile: (path: string, content: Uint8Array, options: object) => void }} files
     */
    fsInit(files) {
      // Where patches/importer.py and py/golf/web/host.py look.
      files.writeFile("/lib/words", new Uint8Array(words), { canOwn: true });
      files.writeFile("/lib/game", new Uint8Array(game), { canOwn: true });
      return pause();
    },
    /** @param {object} settings */
    createPyodideModule: (settings) => emscripten.default(settings).finally(pause),
  };
  const python = await withOurWebAssembly(module, () => pyodide.loadPyodide(options));
  for (const address of [nothing, stdLibURL]) URL.revokeObjectURL(address);
  await pause();
  return python;
}

export const booted = loaded.then(boot).then(withoutPrelude);
