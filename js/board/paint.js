// Sets the text and attributes of the page's lasting nodes, for Python and for the early table.
import { byId } from "../page/dom.js";

/**
 * @typedef {string | number | boolean | null} Value True is an empty attribute; false or null is none.
 * @typedef {Record<string, Record<string, Value>>} Picture By node id: `text`, attributes and `--properties`.
 */

/** @type {Picture} */
const painted = {};

/**
 * @param {string} id
 * @param {string} name
 * @param {Value} value
 */
function set(id, name, value) {
  const node = byId(id);
  const text = value === null || typeof value === "boolean" ? "" : String(value);
  if (name === "text") node.replaceChildren(...unbroken(text));
  else if (name.startsWith("--")) node.style.setProperty(name, text);
  else if (value === null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, text);
}

/**
 * The text's nodes, so that a line breaks in a chain such as 8–7–6 only after ten cards.
 * @param {string} text
 */
function unbroken(text) {
  const inSpan = (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("span"), { className: "unbroken", textContent });
  const parts = text ? text.split(/([\p{L}\d]+(?:–[\p{L}\d]+){1,9})/u) : [];
  return parts.map((part, n) => (n % 2 ? inSpan(part) : part));
}

/**
 * Changes only what differs from the pictures before.
 * @param {Picture} picture
 */
export function paint(picture) {
  for (const [id, values] of Object.entries(picture)) {
    const before = painted[id] ?? {};
    for (const [name, value] of Object.entries(values)) {
      if (before[name] !== value) set(id, name, value);
    }
    painted[id] = Object.assign(before, values);
  }
}
