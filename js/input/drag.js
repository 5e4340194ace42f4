// Cards follow a finger, a pen or a mouse. Every gesture that plays ends in the button's click.
// A gesture has one meaning: a pinch or a scroll is never a move.
import { byId, closest, root, swallow } from "../page/dom.js";
import { distance, elementAt, momentOf } from "./points.js";
import { coast, scrollsToGuide } from "./scroll.js";

/** @import { Moment } from "./points.js" */

/**
 * @typedef {object} Touch
 * @property {HTMLElement | null} button The column or the stock that it began on, while it may play.
 * @property {Moment[]} path
 * @property {number} strayed The furthest that it has been from its start.
 * @property {HTMLElement | null} card The card that follows it.
 * @property {boolean} scrolls
 */

/** In pixels: a card starts to follow, two fingers are pinching, and a touch stops being a tap. */
const LIFT = 4;
const PINCH = 12;
const SLIDE = 26;
/** A drop plays when it has come this share of the way to the waste. */
const FAR_ENOUGH = 0.35;
/** A flick plays when it nears the waste by this many pixels a millisecond, in its last moments. */
const FLICK = 0.35;
const LAST_MOMENTS = 100;
/** A finger that has stayed down for this many milliseconds is resting, when another taps. */
const RESTING = 500;
/** One that comes down again this soon and this near, but not on the very spot, has bounced. */
const BOUNCE = { time: 45, distance: 8 };
/** A browser's own click comes within this many milliseconds of the release. */
const CLICK_DELAY = 350;

/**
 * The pointers that are down, by id, in the order in which they came down.
 * @type {Map<number, Touch>}
 */
const touches = new Map();
let endedAt = -Infinity;
/** @type {Moment | null} */
let lastLift = null;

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

/** @type {(path: Moment[], end: Moment) => Moment} */
const shortlyBefore = (path, end) =>
  path.findLast(({ time }) => end.time - time >= LAST_MOMENTS) ?? path[0];

/**
 * @param {Touch} touch
 * @param {HTMLElement} button
 */
function plays({ path, strayed }, button) {
  const [from, to] = [path[0], path[path.length - 1]];
  if (strayed <= SLIDE) return true;
  if (!button.dataset.column && button.contains(elementAt(to))) return true;
  if (distance(from, to) <= SLIDE) return false;
  const waste = wasteCentre();
  const earlier = shortlyBefore(path, to);
  const gained = distance(earlier, waste) - distance(to, waste);
  const speed = gained / Math.max(1, to.time - earlier.time);
  const shareOfWay = 1 - distance(to, waste) / distance(from, waste);
  // Over its own cards, it has been brought back, however near the waste those lie.
  const broughtBack = elementAt(to)?.parentNode === button;
  return (shareOfWay >= FAR_ENOUGH && !broughtBack) || (shareOfWay > 0 && speed >= FLICK);
}

/**
 * Puts its card back. It can no longer play.
 * @param {Touch} touch
 */
function release(touch) {
  touch.card?.removeAttribute("data-dragged");
  touch.card?.style.removeProperty("transform");
  touch.card = touch.button = null;
}

/** @param {Touch} touch */
function finish(touch) {
  const { button } = touch;
  const played = button && plays(touch, button);
  release(touch);
  if (played) button.click();
}

/**
 * Two thumbs play in the order in which they came down, whichever lifts first.
 * @param {number} now
 * @param {Touch} [last]
 */
function finishUpTo(now, last) {
  for (const each of touches.values()) {
    if (each === last) return finish(each);
    if (now - each.path[0].time > RESTING) release(each);
    else finish(each);
  }
}

/** @param {PointerEvent} event */
function hasBounced(event) {
  if (event.pointerType !== "touch") return false;
  const down = momentOf(event);
  const moved = lastLift && down.time - lastLift.time < BOUNCE.time ? distance(down, lastLift) : 0;
  return moved > 0 && moved <= BOUNCE.distance;
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  endedAt = -Infinity;
  // A release can go missing, as when a context menu takes it.
  if (event.isPrimary) cancelAll();
  if (event.button) return;
  // A tap on some other control is left to the browser. This one's move has to come before it.
  if (closest(event.target, "button:not(.column, .stock)")) finishUpTo(event.timeStamp);
  const button = hasBounced(event) ? null : closest(event.target, ".column, .stock");
  const touch = { button, path: [momentOf(event)], strayed: 0, card: null, scrolls: false };
  touches.set(event.pointerId, touch);
}

/** @param {PointerEvent} event */
function pointerMove(event) {
  const touch = touches.get(event.pointerId);
  if (!touch) return;
  if (event.pointerType === "mouse" && !event.buttons) return cancelAll();
  const [from, last, to] = [touch.path[0], touch.path[touch.path.length - 1], momentOf(event)];
  touch.path.push(to);
  touch.strayed = Math.max(touch.strayed, distance(from, to));
  if (touches.size > 1) {
    if (isPinch()) touches.forEach(release);
  } else if (touch.scrolls) {
    scrollBy({ top: last.y - to.y, behavior: "instant" });
  } else if (touch.button && event.pointerType !== "mouse" && isSwipe(from, to)) {
    release(touch);
    touch.scrolls = true;
  } else if (touch.button?.dataset.column && touch.strayed >= LIFT) {
    touch.card ??= uncoveredCard(touch.button);
    touch.card?.setAttribute("data-dragged", "");
    touch.card?.style.setProperty("transform", `translate(${to.x - from.x}px, ${to.y - from.y}px)`);
  }
}

/**
 * On a phone's side the waste lies above some cards, and a drag towards it is no swipe.
 * @param {Moment} from
 * @param {Moment} to
 */
const isSwipe = (from, to) =>
  scrollsToGuide(from, to, SLIDE) && distance(to, wasteCentre()) > distance(from, wasteCentre());

/** Whether two fingers have moved apart or together since both were down. */
function isPinch() {
  const [{ path: first }, { path: second }] = touches.values();
  const firstThen = first.findLast(({ time }) => time <= second[0].time) ?? first[0];
  const now = distance(first[first.length - 1], second[second.length - 1]);
  return Math.abs(now - distance(firstThen, second[0])) > PINCH;
}

/** @param {PointerEvent} event */
function pointerUp(event) {
  const touch = touches.get(event.pointerId);
  if (!touch) return;
  const to = momentOf(event);
  touch.path.push(to);
  if (touch.scrolls) coast(shortlyBefore(touch.path, to), to);
  if (touch.scrolls || closest(event.target, ".column, .stock") || touch.button) endedAt = to.time;
  if (touch.button) finishUpTo(to.time, touch);
  lastLift = to;
  touches.delete(event.pointerId);
}

/** The browser has taken the gesture, to zoom or to scroll. */
function cancelAll() {
  touches.forEach(release);
  touches.clear();
}

/** @param {Event} event */
const followsGesture = (event) => event.isTrusted && event.timeStamp - endedAt < CLICK_DELAY;

/** Whether a finger, a pen or a mouse button is down. */
export const isTouched = () => touches.size > 0;

export function followPointers() {
  addEventListener("pointerdown", pointerDown);
  addEventListener("pointermove", pointerMove);
  addEventListener("pointerup", pointerUp);
  addEventListener("pointercancel", cancelAll);
  // The browser's own click would come afterwards, on whatever is there by then. After a touch it
  // can be called off, which also spares the next frame its mouse events.
  addEventListener("touchend", (event) => {
    if (followsGesture(event) && event.cancelable) event.preventDefault();
  });
  /** @param {MouseEvent} event */
  const dropClick = (event) => followsGesture(event) && event.detail && swallow(event);
  addEventListener("click", dropClick, { capture: true });
}

/**
 * Chromium takes a flick for a fling even where it may not scroll, and would then spend the next
 * tap on stopping it. It starts none if the finger's moves were cancelled.
 * @param {Event} event
 */
function cancelOwnMove(event) {
  const [touch] = touches.values();
  const isDrag = touches.size === 1 && touch.strayed >= LIFT;
  if (isDrag && event.cancelable && !root.hasAttribute("data-pans")) event.preventDefault();
}

/** The table has to be on the page by now. Only the piles listen, so that scrolling never waits. */
export function preventFlings() {
  for (const pile of document.querySelectorAll(".column i, .stock")) {
    pile.addEventListener("touchmove", cancelOwnMove, { passive: false });
  }
}
