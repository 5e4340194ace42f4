// Shows markup, and changes no more of the page than it must.
// Nodes that stay keep their focus, their typed text and the finger that is on them.
import morphdom from "morphdom";
import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const shown = {};

/**
 * What the player has typed or unfolded is theirs.
 * @param {HTMLElement} old
 * @param {HTMLElement} wanted
 */
function differs(old, wanted) {
  if (old instanceof HTMLDetailsElement) wanted.toggleAttribute("open", old.open);
  return !old.matches(".field :is(input, textarea)") && !old.isEqualNode(wanted);
}

/**
 * @param {string} id
 * @param {string} markup
 * @param {boolean} afresh Whether to keep nothing.
 */
export function showMarkup(id, markup, afresh) {
  if (markup === shown[id]) return;
  shown[id] = markup;
  if (afresh) byId(id).replaceChildren();
  morphdom(byId(id), `<div>${markup}</div>`, { childrenOnly: true, onBeforeElUpdated: differs });
}
