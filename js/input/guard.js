// A second tap or key press never lands on something that has just appeared under it.
//
// Soon after a press, another in the same place counts only if the control that was pressed is
// still there, and is one that people press again and again: those marked data-repeats.
import { closest, swallow } from "../page/dom.js";
import { distance, elementAt, momentOf } from "./points.js";

/** @import { Moment } from "./points.js" */

/** Within this many milliseconds and pixels, a press is the second of two. */
const SOON = 400;
const NEAR = 32;
const CONTROLS = "button, a, label, summary, input, textarea, .sheet-frame, dialog";

/** @param {EventTarget | null} target */
const controlOf = (target) => closest(target, "#table, dialog") && closest(target, CONTROLS);

/** @param {Element} control */
const repeats = (control) => control.matches("[data-repeats], textarea, [type=range], .field *");

/** @type {(Moment & { control: Element }) | null} */
let lastTap = null;
let swallowingTap = false;
/** @type {Element | null} */
let focusedByGame = null;
/** @type {{ control?: Element, time: number, swallowed?: boolean } | null} */
let lastKey = null;

/** @param {PointerEvent} event */
function isSecondTap(event) {
  const tap = lastTap;
  if (!tap || event.timeStamp - tap.time > SOON || distance(momentOf(event), tap) > NEAR) {
    return false;
  }
  const there = controlOf(elementAt(tap));
  if (there === tap.control) return controlOf(event.target) === there && !repeats(there);
  // Someone who is still hammering on the stock mustn't get through by keeping at it.
  tap.time = event.timeStamp;
  return true;
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  swallowingTap = isSecondTap(event);
  if (swallowingTap) return swallow(event);
  const control = controlOf(event.target);
  lastTap = control && { control, ...momentOf(event) };
}

/** @param {PointerEvent} event */
function pointerUp(event) {
  if (lastTap && !swallowingTap) lastTap.time = event.timeStamp;
}

function forgetTap() {
  lastTap = null;
}

/** @param {MouseEvent} event */
function mouseEventOfTap(event) {
  // A tap that follows some other action is not the second of two.
  if (!event.isTrusted && controlOf(event.target) !== lastTap?.control) forgetTap();
  if (!swallowingTap || !event.isTrusted || !event.detail) return;
  swallow(event);
  if (event.type === "click") swallowingTap = false;
}

/** @param {KeyboardEvent} event */
const pressesButton = ({ key }) => key === "Enter" || key === " ";

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} control
 */
function isSecondPress(event, control) {
  if (control.matches("textarea, .field input")) return false;
  const same = lastKey?.control === control;
  // A held key may undo and redo, but never burns the stock.
  if (event.repeat) return !(same && control.dataset.repeats === "held");
  const isSoon = lastKey && event.timeStamp - lastKey.time < SOON;
  // Whoever has moved the focus themselves means to press what has it.
  return isSoon && (same ? !repeats(control) : control === focusedByGame);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  forgetTap();
  const control = pressesButton(event) && controlOf(event.target);
  if (control && isSecondPress(event, control)) {
    lastKey = { control: lastKey?.control, time: event.timeStamp, swallowed: !event.repeat };
    swallow(event);
  } else {
    focusedByGame = null;
    lastKey = control ? { control, time: event.timeStamp } : null;
  }
}

/**
 * Space presses a button when it comes up.
 * @param {KeyboardEvent} event
 */
function keyUp(event) {
  if (pressesButton(event) && lastKey?.swallowed) swallow(event);
}

/** Call this as the page is about to change, in case that moves the focus. */
export function watchFocus() {
  const before = document.activeElement;
  queueMicrotask(() => {
    if (document.activeElement !== before) focusedByGame = document.activeElement;
  });
}

export function guardAgainstSecondPresses() {
  const first = { capture: true };
  addEventListener("pointerdown", pointerDown, first);
  addEventListener("pointerup", pointerUp, first);
  addEventListener("pointercancel", forgetTap, first);
  addEventListener("mousedown", mouseEventOfTap, first);
  addEventListener("click", mouseEventOfTap, first);
  addEventListener("keydown", keyDown, first);
  addEventListener("keyup", keyUp, first);
}
