// Games that come from another page, and not from the save. py/golf/app/transfer/carrying.py makes
// the copy, and takes it in.

const COPY = "[golf-solitaire]";

/** A page that couldn't save has left its records in the window's name. */
const fromLastPage = window.name.startsWith(COPY) ? window.name : "";
if (fromLastPage) window.name = "";

/** A frame has put its game on the end of the link to a tab of its own. */
const [, fromFrame = ""] = /^#copy=(.+)/.exec(location.hash) ?? [];

export const carried = {
  copy: fromLastPage || (fromFrame && COPY + fromFrame),
  isFromLastPage: Boolean(fromLastPage),
  /** Anyone can write a link, so one that came from elsewhere has to ask before it changes a save. */
  isOurs: Boolean(fromLastPage) || document.referrer.startsWith(`${location.origin}/`),
};

/**
 * Call this just before going to another page of the game. Any site that came next could read the
 * window's name, so it is never filled for other reasons.
 */
export function carryUnsaved() {
  const copy = Reflect.get(window, "golfUnsaved")?.();
  if (copy) window.name = copy;
  return Boolean(copy);
}

/** @param {MouseEvent} event */
function click({ target, defaultPrevented, ctrlKey, metaKey, shiftKey }) {
  const isInThisTab = !(defaultPrevented || ctrlKey || metaKey || shiftKey);
  const pages = "a:not([target]):is([href^='index.html'], [href^='fullscreen.html'])";
  if (isInThisTab && target instanceof Element && target.closest(pages)) carryUnsaved();
}

export function carryUnsavedAlongLinks() {
  addEventListener("click", click, { capture: true });
}
