// The phrases of py/golf/app/phrases.py that a script names, in the page's language.
import { fill } from "./blanks.js";
import { writtenIn } from "./dom.js";

/** @type {Record<string, any> | undefined} */
let phrases;

/** @param {string} name */
function lookUp(name) {
  phrases ??= writtenIn("phrases");
  return phrases?.[name];
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} [blanks]
 */
export const phrase = (name, blanks = {}) => fill(lookUp(name), blanks);

/**
 * One entry of a list or a table of words.
 * @param {string} name
 * @param {string | number} key
 * @returns {string}
 */
export const word = (name, key) => lookUp(name)[key];
