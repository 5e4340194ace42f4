// What the scripts read from the browser's storage, and leave there for Python.
import { given, goesOnFrom } from "../board/rules.js";
import { isUsableSnapshot, usableGames, usableLooks } from "./checks.js";

/** @import { EarlyGame, Game, Snapshot } from "./types.js" */

// Python writes the first two.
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
export const readLooks = () => ({ "data-shortcuts": true, ...usableLooks(read(SNAPSHOT)?.looks) });

/**
 * The snapshot of the save, or a newcomer's. Null if another release wrote the save last.
 * @returns {Snapshot | null}
 */
export function readPlayer() {
  const [save, { newcomer }] = [readText(SAVE), given()];
  if (save === null) return newcomer;
  const snapshot = read(SNAPSHOT);
  return isUsableSnapshot(snapshot, newcomer) && save.startsWith(snapshot.save) ? snapshot : null;
}

/** @returns {EarlyGame[]} The games whose moves were shown and not yet saved, oldest first. */
export const readQueue = () => usableGames(read(QUEUE));

/** @returns {EarlyGame[]} The queue as it is stored. A move uses this, since the checks are slow. */
const queued = () => [read(QUEUE)].flat().filter((game) => typeof game?.moves === "string");

/**
 * The games that this page has shown, or has handed to Python, since Python last saved.
 * @type {Game[]}
 */
let unsaved = [];

/**
 * The queue with this game last. It replaces an entry of the same query whose moves it includes.
 * @param {EarlyGame[]} queue
 * @param {Game & Partial<EarlyGame>} game
 */
export const queuedWith = (queue, { query = "", ...game }) => [
  ...queue.filter((other) => other.query !== query || !goesOnFrom(game, other)),
  { ...game, query },
];

/** @param {Game & Partial<EarlyGame>} game */
export function keepShown(game) {
  unsaved.push(game);
  write(QUEUE, queuedWith(queued(), game));
}

/** The whole queue, for Python to make its moves. */
export function handOverQueue() {
  const queue = readQueue();
  unsaved.push(...queue);
  return queue;
}

/** Python has saved all that it was given. Moves that another tab has made since stay in the queue. */
export function forgetSaved() {
  if (!unsaved.length) return;
  const others = queued().filter((other) => !unsaved.some((game) => goesOnFrom(game, other)));
  unsaved = [];
  write(QUEUE, others.length ? others : null);
}

/** Whether the lesson was put away before Python had started. */
export const readTaught = () => read(TAUGHT) === true;

export const writeTaught = () => write(TAUGHT, true);
