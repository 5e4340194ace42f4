import { byId } from "../page/dom.js";

/** With fewer pixels of the table on screen than this, the player is reading the guide. */
const LEAST_IN_VIEW = 100;

/**
 * Which shortcut a key is, on any keyboard. A Latin letter goes by what it types, and a digit or a
 * letter of another alphabet by where it lies.
 * @param {Partial<KeyboardEvent>} event
 */
export function keyOf({ key = "", code = "", shiftKey }) {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey && key.length === 1) return digit;
  const otherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && /\P{ASCII}/u.test(key);
  return letter && otherAlphabet ? letter.toLowerCase() : key;
}

export const inView = () => byId("table").getBoundingClientRect().bottom > LEAST_IN_VIEW;
