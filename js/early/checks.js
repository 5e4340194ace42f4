// The snapshot and the early moves may have been written by another release, or been damaged.
import { isLegalGame } from "../board/rules.js";

/** @import { EarlyGame, Snapshot } from "./types.js" */

/** @type {(value: unknown) => string} */
const kindOf = (value) => (value === null ? "null" : Array.isArray(value) ? "list" : typeof value);

/**
 * Whether the value has every field that the model has, each of the same kind. Where the model has
 * null, anything will do.
 * @param {any} value
 * @param {any} model
 * @returns {boolean}
 */
function isShapedLike(value, model) {
  if (model === null) return true;
  if (kindOf(value) !== kindOf(model)) return false;
  const fields = kindOf(model) === "object" ? Object.keys(model) : [];
  return fields.every((name) => isShapedLike(value[name], model[name]));
}

/** @type {(value: unknown, last: number) => boolean} */
const isUpTo = (value, last) =>
  Number.isInteger(value) && Number(value) > 0 && Number(value) <= last;

/** @param {any} place */
const usablePlace = (place) => (isUpTo(place?.course, 9) && isUpTo(place.hole, 18) ? place : null);

const NO_HEADING = { title: "", subtitle: "", writtenBy: "", friends: "", noUndo: false };

/**
 * @param {any} snapshot
 * @param {Snapshot} newcomer
 * @returns {snapshot is Snapshot}
 */
export const isUsableSnapshot = (snapshot, newcomer) =>
  isShapedLike(snapshot, { ...newcomer, looks: null, save: "", table: NO_HEADING }) &&
  snapshot.format === newcomer.format &&
  isLegalGame(snapshot.table) &&
  (!snapshot.table.place || usablePlace(snapshot.table.place) !== null);

/**
 * The attributes for the page's root that can be used.
 * @param {unknown} looks
 * @returns {Snapshot["looks"]}
 */
export function usableLooks(looks) {
  const entries = kindOf(looks) === "object" ? Object.entries(Object(looks)) : [];
  const usable = entries.filter(
    ([name, value]) => /^data-[a-z-]+$/.test(name) && /string|boolean/.test(kindOf(value)),
  );
  return Object.fromEntries(usable);
}

/**
 * The entries that have legal moves. Any other field that can't be used is left empty, so that the
 * moves are still made.
 * @param {unknown} queue
 * @returns {EarlyGame[]}
 */
export function usableGames(queue) {
  const blanks = { ...NO_HEADING, query: "", found: "", since: 0 };
  const entries = /** @type {any[]} */ ([queue].flat());
  return entries.filter(isLegalGame).map((entry) => {
    const fields = Object.entries(blanks).map(([name, blank]) => [
      name,
      isShapedLike(entry[name], blank) ? entry[name] : blank,
    ]);
    const { deal, rules, moves } = entry;
    return { ...Object.fromEntries(fields), deal, rules, moves, place: usablePlace(entry.place) };
  });
}
