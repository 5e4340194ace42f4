/**
 * For what is worth remembering but not worth a warning: with site data blocked, it gives null.
 * @param {(storage: Storage) => string | null | undefined | void} action
 */
export function withStorage(action) {
  try {
    return action(localStorage) ?? null;
  } catch {
    return null;
  }
}
