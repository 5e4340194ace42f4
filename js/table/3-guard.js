// A second tap or key press never lands on something that has just appeared under it.
//
// Soon after a press, another in the same place counts only if the control that was pressed is
// still there, and is one that people press again and again: those marked data-repeats.
{
  const SOON = 400, NEAR = 32;
  const CONTROLS = "button, a, label, summary, input, textarea, .sheet-frame, dialog";
  const controlOf = (node) => node?.closest?.("#table, dialog") ? node.closest(CONTROLS) : null;
  const repeats = (control) => control.matches("[data-repeats], textarea, [type=range], .field *");
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  let tap = null, press = null, swallowing = false;

  const isEcho = (event) => {
    if (!tap || event.timeStamp - tap.time > SOON) return false;
    if (Math.hypot(event.clientX - tap.x, event.clientY - tap.y) > NEAR) return false;
    const there = controlOf(document.elementFromPoint(tap.x, tap.y));
    if (there === tap.control) return controlOf(event.target) === there && !repeats(there);
    // Someone who is still hammering on the stock mustn't get through by keeping at it.
    tap.time = event.timeStamp;
    return true;
  };

  addEventListener("pointerdown", (event) => {
    swallowing = isEcho(event);
    if (swallowing) return swallow(event);
    const control = controlOf(event.target);
    tap = control && { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
  }, true);
  addEventListener("pointerup", (event) => {
    if (tap && !swallowing) tap.time = event.timeStamp;
  }, true);
  addEventListener("pointercancel", () => { tap = null; }, true);
  for (const type of ["mousedown", "click"]) {
    addEventListener(type, (event) => {
      // A tap that follows some other action is not the second of two.
      if (!event.isTrusted && controlOf(event.target) !== tap?.control) tap = null;
      if (!swallowing || !event.isTrusted || !event.detail) return;
      swallow(event);
      if (type === "click") swallowing = false;
    }, true);
  }

  const presses = (event) => event.key === "Enter" || event.key === " ";
  addEventListener("keydown", (event) => {
    const control = controlOf(event.target), before = press;
    tap = null;
    press = presses(event) && control ? { control, time: event.timeStamp } : null;
    if (!press || control.matches("textarea, .field input")) return;
    // A held key may undo and redo, but never burns the stock.
    const echo = event.repeat
      ? before?.control !== control || control.dataset.repeats !== "held"
      : before && event.timeStamp - before.time < SOON && !(before.control === control && repeats(control));
    if (!echo) return;
    press = { control: before?.control, time: event.timeStamp, swallowed: !event.repeat };
    swallow(event);
  }, true);
  // Space presses a button when it comes up.
  addEventListener("keyup", (event) => presses(event) && press?.swallowed && swallow(event), true);
}
