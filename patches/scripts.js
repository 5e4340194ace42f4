// What the start does behind the backs of Pyodide and PyScript. relied-on.json has the text of
// theirs that each patch relies on, and tools/site.py fails if that is gone.

/**
 * Replaces a property of the browser's for as long as a task takes.
 * @template T
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 * @param {() => Promise<T>} task
 */
async function withStandIn(owner, name, value, task) {
  const real = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  try {
    return await task();
  } finally {
    if (real) Object.defineProperty(owner, name, real);
  }
}

/**
 * Pyodide would fetch its WebAssembly itself, unchecked, and would hang if that failed.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export const withOurWebAssembly = (module, load) =>
  new Promise((resolve, reject) => {
    /** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
    const instantiate = (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    withStandIn(WebAssembly, "instantiateStreaming", instantiate, load).then(resolve, reject);
  });

/** @param {unknown} result */
function answer(result) {
  /** @type {{ result: unknown, onsuccess?: (event: object) => void }} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

/**
 * PyScript opens IndexedDB to cache packages, and never starts if the browser blocks site data.
 * The game loads no packages, so it is shown a database that is always there and always empty.
 * @param {() => Promise<void>} task
 */
export const withoutDatabase = (task) =>
  withStandIn(window, "indexedDB", { open: () => answer(database) }, task);

/**
 * PyScript would write its own package out as source with pathlib, and compile it at every start.
 * The game's archive has it as bytecode.
 * @template {{ runPythonAsync: (code: string, ...options: unknown[]) => unknown }} Python
 * @param {Python} python
 */
export function withoutPrelude(python) {
  const run = python.runPythonAsync;
  python.runPythonAsync = (code, ...options) =>
    run(code.includes('_Path("./pyscript")') ? "import pyscript" : code, ...options);
  return python;
}
