// Cards follow a finger, a pen or a mouse. Every gesture that plays ends in the button's click.
{
  // A touch that strays no further than this many pixels is a tap.
  const SLIDE = 26;
  // A drop plays when it has come this share of the way to the waste.
  const FAR_ENOUGH = 0.35;
  // A flick plays when it nears the waste by this many pixels a millisecond, over its last moments.
  const FLICK = 0.35, LAST_MOMENTS = 100;
  let drag = null, endedAt = -Infinity;

  const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

  const uncoveredCard = (button) => document.querySelector(
    `#cards > :nth-child(7n + ${button.dataset.column})[data-pile=tableau]:not([data-covered])`,
  );

  const start = (event) => {
    endedAt = -Infinity;
    const button = event.target.closest?.(".column, .stock");
    if (!button || event.button) return;
    // Two thumbs play by turns, so one that comes down ends the other's tap.
    if (drag) end(drag.path.at(-1));
    drag = { button, pointer: event.pointerId, path: [pointOf(event)], strayed: 0, card: null };
  };

  const move = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    // A context menu can take the release with it.
    if (event.pointerType === "mouse" && !event.buttons) return cancel();
    const [from] = drag.path, to = pointOf(event);
    drag.path.push(to);
    drag.strayed = Math.max(drag.strayed, distance(from, to));
    if (drag.strayed < 4 || !drag.button.dataset.column) return;
    drag.card ??= uncoveredCard(drag.button);
    drag.card?.setAttribute("data-dragged", "");
    drag.card?.style.setProperty("transform", `translate(${to.x - from.x}px, ${to.y - from.y}px)`);
  };

  const plays = ({ button, path, strayed }, to) => {
    const [from] = path;
    if (strayed <= SLIDE) return true;
    if (!button.dataset.column && button.contains(document.elementFromPoint(to.x, to.y))) return true;
    if (distance(from, to) <= SLIDE) return false;
    const waste = centre(byId("waste").getBoundingClientRect());
    const earlier = path.findLast((point) => to.time - point.time >= LAST_MOMENTS) ?? from;
    const speed = (distance(earlier, waste) - distance(to, waste)) / Math.max(1, to.time - earlier.time);
    const come = 1 - distance(to, waste) / distance(from, waste);
    // Over its own cards, it has been brought back, however near the waste those lie.
    const home = document.elementFromPoint(to.x, to.y)?.parentNode === button;
    return (come >= FAR_ENOUGH && !home) || (come > 0 && speed >= FLICK);
  };

  const cancel = () => {
    drag?.card?.removeAttribute("data-dragged");
    drag?.card?.style.removeProperty("transform");
    drag = null;
  };

  const end = (to) => {
    const { button } = drag, played = plays(drag, to);
    cancel();
    endedAt = to.time;
    if (played) golfTable.hurry(() => button.click());
  };

  addEventListener("pointerdown", start);
  addEventListener("pointermove", move);
  addEventListener("pointerup", (event) => {
    if (event.pointerId === drag?.pointer) end(pointOf(event));
    else if (endedAt > 0) endedAt = event.timeStamp;
  });
  addEventListener("pointercancel", (event) => event.pointerId === drag?.pointer && cancel());
  // The browser's own click would come afterwards, on whatever is there by then. After a touch it
  // can be called off, which also spares the next frame its mouse events.
  const justEnded = (event) => event.isTrusted && event.timeStamp - endedAt < 350;
  addEventListener("touchend", (event) => justEnded(event) && event.cancelable && event.preventDefault());
  addEventListener("click", (event) => {
    if (!justEnded(event) || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
