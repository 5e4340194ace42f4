// What the scripts read from the browser's storage, and leave there for Python.
import { given, goesOnFrom, isLegalGame } from "../board/rules.js";

/** @import { EarlyGame, Game, Snapshot } from "./types.js" */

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
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

/** @returns {Snapshot["looks"]} */
export const readLooks = () => read(SNAPSHOT)?.looks ?? { "data-shortcuts": true };

/**
 * The snapshot of the save, or a newcomer's. Null if another release wrote the save last.
 * @returns {Snapshot | null}
 */
export function readPlayer() {
  const [save, { newcomer }] = [readText(SAVE), given()];
  if (save === null) return newcomer;
  const snapshot = read(SNAPSHOT);
  const isCurrent = snapshot?.format === newcomer.format && save.startsWith(snapshot.save);
  return isCurrent && isLegalGame(snapshot.table) ? snapshot : null;
}

const queued = () => [read(QUEUE) ?? []].flat();

/** @returns {EarlyGame[]} The games whose moves were shown and not yet saved, oldest first. */
export const readQueue = () => queued().filter(isLegalGame);

/** @type {Game} */
let lastKept;

/**
 * The queue with this game last. It replaces an entry of the same query whose moves it includes.
 * @param {EarlyGame[]} queue
 * @param {Game & Partial<EarlyGame>} game
 */
export const queuedWith = (queue, { query = "", ...game }) => [
  ...queue.filter((other) => other?.query !== query || !goesOnFrom(game, other)),
  { ...game, query },
];

/** @param {Game & Partial<EarlyGame>} game */
export function keepShown(game) {
  lastKept = game;
  write(QUEUE, queuedWith(queued(), game));
}

/** Python has saved those moves. */
export function forgetShown() {
  const others = queued().filter((other) => !lastKept || !goesOnFrom(lastKept, other ?? lastKept));
  write(QUEUE, others.length ? others : null);
}

/** Whether the lesson was put away before Python had started. */
export const readTaught = () => read(TAUGHT) === true;

export const writeTaught = () => write(TAUGHT, true);
