// PyScript opens IndexedDB to cache packages, and never starts if the browser blocks site data.
// The game loads no packages, so it is shown a database that is always there and always empty.
import { withStandIn } from "./stand-in.js";

function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const withoutDatabase = (task) =>
  withStandIn(window, "indexedDB", { open: () => answer(database) }, task);
