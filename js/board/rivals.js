// Shows each rival's ball on the fairway, with a marker that says whose it is and their count.
import { byId } from "../page/dom.js";
import { paint } from "./paint.js";

/** @import { Rival } from "./board.js" */

/**
 * A rival keeps its nodes from one move to the next, so that its ball can roll.
 * @param {number} count
 */
function makeNodes(count) {
  const all = byId("rivals");
  for (let n = all.children.length; n < count; n++) {
    all.insertAdjacentHTML(
      "beforeend",
      `<span id="rival-${n}"><i class="ball"></i><span class="marker">` +
        `<span id="rival-face-${n}"></span><b id="rival-left-${n}"></b></span></span>`,
    );
  }
  return all.children.length;
}

/**
 * @param {Rival[]} rivals
 * @param {(left: number) => Record<string, string>} lieAt
 */
export function showRivals(rivals, lieAt) {
  const leaderFirst = [...rivals].sort((one, other) => one.left - other.left);
  const nodes = makeNodes(rivals.length);
  let limit = "var(--first-marker)";
  leaderFirst.forEach(({ name, left, portrait }, n) => {
    const lie = lieAt(left);
    // Markers queue up behind each other. Only the style sheet knows how much room each needs.
    const wanted = `min(${lie["--along"]} * var(--unit), ${limit})`;
    limit = `${wanted} - var(--marker-room)`;
    paint({
      [`rival-${n}`]: {
        ...lie,
        "--wanted": wanted,
        "--rivals": rivals.length,
        "--ahead": n,
        "data-rival": name,
        "data-left": left,
        hidden: false,
      },
      [`rival-face-${n}`]: {
        class: portrait ? "portrait" : "initial",
        "data-scene": portrait,
        text: portrait ? "" : ([...name.trim()][0] ?? "").toUpperCase(),
      },
      [`rival-left-${n}`]: { text: left },
    });
  });
  for (let n = rivals.length; n < nodes; n++) {
    paint({ [`rival-${n}`]: { "data-rival": null, hidden: true } });
  }
}
