// Scrolling that begins on the table.
//
// At the top of the page the cards keep a finger to themselves, so that they can be dragged, and a
// swipe up is scrolled from here. Once the page is scrolled or zoomed, the browser has every swipe.
import { paint } from "../board/paint.js";
import { byId, closest, root } from "../page/dom.js";

/** @import { Moment, Point } from "./points.js" */

/** After a swipe, the page goes on for as far as the finger would in this many milliseconds. */
const COAST = 250;
/** The wheel's pixels for one step of a review. A notch is about 100. */
const WHEEL_STEP = 60;

/**
 * Whether a finger has gone up, more than sideways, on the page that has the guide below.
 * @param {Point} from
 * @param {Point} to
 * @param {number} least In pixels.
 */
export const scrollsToGuide = (from, to, least) =>
  root.dataset.page === "index.html" && from.y - to.y > Math.max(least, Math.abs(to.x - from.x));

/** @type {(from: Moment, to: Moment) => void} */
export function coast(from, to) {
  const speed = (from.y - to.y) / Math.max(1, to.time - from.time);
  scrollBy({ top: speed * COAST, behavior: "smooth" });
}

function noteWhetherItPans() {
  paint({ root: { "data-pans": scrollY >= 1 || (visualViewport?.scale ?? 1) > 1.01 } });
}

let wheeled = 0;

/** @param {WheelEvent} event */
function stepThroughReview(event) {
  const story = closest(event.target, ".story");
  const scrollsItself = story && story.scrollHeight > story.clientHeight + 1;
  if (byId("table").dataset.view !== "review" || event.ctrlKey || scrollsItself || scrollY >= 1) {
    return;
  }
  event.preventDefault();
  wheeled += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_STEP : event.deltaY;
  if (Math.abs(wheeled) < WHEEL_STEP) return;
  const button = byId(wheeled > 0 ? "redo" : "undo");
  wheeled = 0;
  if (!button.hasAttribute("aria-disabled")) button.click();
}

/** The table has to be on the page by now. */
export function watchScrolling() {
  addEventListener("scroll", noteWhetherItPans);
  visualViewport?.addEventListener("resize", noteWhetherItPans);
  byId("table").addEventListener("wheel", stepThroughReview, { passive: false });
}
