// What the early table reads from the browser's storage, and leaves there for Python.
import { isLegalGame } from "./rules.js";

/** @import { EarlyGame, Given, Snapshot } from "./types.js" */

// py/golf/web/early.py has the same keys.
const SAVE = "golf";
const SNAPSHOT = "golf.snapshot";
const QUEUE = "golf.early";
const TAUGHT = "golf.early.taught";

/**
 * What the storage refused. Python is handed it all the same, and says that it can't save.
 * @type {Map<string, string>}
 */
const refused = new Map();

/** @param {string} key */
function readText(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(readText(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

/** @returns {Snapshot["looks"]} */
export const readLooks = () => read(SNAPSHOT)?.looks ?? {};

/**
 * The snapshot of the save, or a newcomer's. Null if another release wrote the save last.
 * @param {Given} given
 * @returns {Snapshot | null}
 */
export function readPlayer(given) {
  const save = readText(SAVE);
  if (save === null) return given.newcomer;
  const snapshot = read(SNAPSHOT);
  const isCurrent = snapshot?.format === given.newcomer.format && save.startsWith(snapshot.save);
  return isCurrent && isLegalGame(snapshot.table, given) ? snapshot : null;
}

/**
 * @param {Given} given
 * @returns {EarlyGame[]}
 */
export const readQueue = (given) => [read(QUEUE)].flat().filter((game) => isLegalGame(game, given));

/** @param {EarlyGame[]} queue */
export const writeQueue = (queue) => write(QUEUE, queue);

/** Whether the lesson was put away before Python had started. */
export const readTaught = () => read(TAUGHT) === true;

export const writeTaught = () => write(TAUGHT, true);
