/**
 * Replaces a property of the browser's for as long as a task takes.
 * @template T
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 * @param {() => Promise<T>} task
 */
export async function withStandIn(owner, name, value, task) {
  const real = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  try {
    return await task();
  } finally {
    if (real) Object.defineProperty(owner, name, real);
  }
}
