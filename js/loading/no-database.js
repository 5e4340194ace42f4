// PyScript opens IndexedDB to cache packages, and never starts if the browser blocks site data.
// The game loads no packages, so it is shown a database that is always there and always empty.
import { withStandIn } from "./stand-in.js";

/** @param {unknown} result */
function answer(result) {
  /** @type {{ result: unknown, onsuccess?: (event: object) => void }} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

/** @param {() => Promise<void>} task */
export const withoutDatabase = (task) =>
  withStandIn(window, "indexedDB", { open: () => answer(database) }, task);
