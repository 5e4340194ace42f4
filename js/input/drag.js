// Cards follow a finger, a pen or a mouse. Every gesture that plays ends in the button's click.
import { hurry } from "../board/paint.js";
import { byId, closest, swallow } from "../page/dom.js";
import { distance, elementAt, momentOf } from "./points.js";

/** @import { Moment } from "./points.js" */

/**
 * @typedef {object} Drag
 * @property {HTMLElement} button The column or the stock that was touched.
 * @property {number} pointer
 * @property {Moment[]} path
 * @property {number} strayed The furthest that it has been from its start.
 * @property {HTMLElement | null} card The card that follows it.
 */

/** In pixels: a card starts to follow, and a touch stops being a tap. */
const LIFT = 4;
const SLIDE = 26;
/** A drop plays when it has come this share of the way to the waste. */
const FAR_ENOUGH = 0.35;
/** A flick plays when it nears the waste by this many pixels a millisecond, in its last moments. */
const FLICK = 0.35;
const LAST_MOMENTS = 100;
/** A browser's own click comes within this many milliseconds of the release. */
const CLICK_DELAY = 350;

/** @type {Drag | null} */
let drag = null;
let endedAt = -Infinity;

/**
 * @param {HTMLElement} button
 * @returns {HTMLElement | null}
 */
const uncoveredCard = ({ dataset }) =>
  byId("cards").querySelector(
    `:scope > :nth-child(7n + ${dataset.column})[data-pile=tableau]:not([data-covered])`,
  );

function wasteCentre() {
  const { left, top, width, height } = byId("waste").getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {Drag} drag
 * @param {Moment} to
 */
function plays({ button, path, strayed }, to) {
  const [from] = path;
  if (strayed <= SLIDE) return true;
  if (!button.dataset.column && button.contains(elementAt(to))) return true;
  if (distance(from, to) <= SLIDE) return false;
  const waste = wasteCentre();
  const earlier = path.findLast(({ time }) => to.time - time >= LAST_MOMENTS) ?? from;
  const gained = distance(earlier, waste) - distance(to, waste);
  const speed = gained / Math.max(1, to.time - earlier.time);
  const shareOfWay = 1 - distance(to, waste) / distance(from, waste);
  // Over its own cards, it has been brought back, however near the waste those lie.
  const broughtBack = elementAt(to)?.parentNode === button;
  return (shareOfWay >= FAR_ENOUGH && !broughtBack) || (shareOfWay > 0 && speed >= FLICK);
}

function cancel() {
  drag?.card?.removeAttribute("data-dragged");
  drag?.card?.style.removeProperty("transform");
  drag = null;
}

/**
 * @param {Drag} ended
 * @param {Moment} to
 */
function end(ended, to) {
  const played = plays(ended, to);
  cancel();
  endedAt = to.time;
  if (played) hurry(() => ended.button.click());
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  endedAt = -Infinity;
  const button = closest(event.target, ".column, .stock");
  if (!button || event.button) return;
  // Two thumbs play by turns, so one that comes down ends the other's tap.
  if (drag) end(drag, drag.path[drag.path.length - 1]);
  drag = { button, pointer: event.pointerId, path: [momentOf(event)], strayed: 0, card: null };
}

/** @param {PointerEvent} event */
function pointerMove(event) {
  if (event.pointerId !== drag?.pointer) return;
  // A context menu can take the release with it.
  if (event.pointerType === "mouse" && !event.buttons) return cancel();
  const [from] = drag.path;
  const to = momentOf(event);
  drag.path.push(to);
  drag.strayed = Math.max(drag.strayed, distance(from, to));
  if (drag.strayed < LIFT || !drag.button.dataset.column) return;
  drag.card ??= uncoveredCard(drag.button);
  drag.card?.setAttribute("data-dragged", "");
  drag.card?.style.setProperty("transform", `translate(${to.x - from.x}px, ${to.y - from.y}px)`);
}

/** @param {PointerEvent} event */
function pointerUp(event) {
  if (event.pointerId === drag?.pointer) end(drag, momentOf(event));
  else if (endedAt > 0) endedAt = event.timeStamp;
}

/** @param {Event} event */
const followsGesture = (event) => event.isTrusted && event.timeStamp - endedAt < CLICK_DELAY;

export function followPointers() {
  addEventListener("pointerdown", pointerDown);
  addEventListener("pointermove", pointerMove);
  addEventListener("pointerup", pointerUp);
  addEventListener("pointercancel", (event) => event.pointerId === drag?.pointer && cancel());
  // The browser's own click would come afterwards, on whatever is there by then. After a touch it
  // can be called off, which also spares the next frame its mouse events.
  addEventListener("touchend", (event) => {
    if (followsGesture(event) && event.cancelable) event.preventDefault();
  });
  addEventListener(
    "click",
    (event) => followsGesture(event) && event.detail && swallow(event),
    true,
  );
}
