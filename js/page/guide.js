// The guide costs as much to lay out as the table. So it waits until the page scrolls, or else comes
// a section at a time once Python has had its chance to start.

/** In milliseconds: when the first section comes, and the time between one and the next. */
const FIRST_AFTER = 6000;
const APART = 300;

export function showGuideLater() {
  document.querySelectorAll("#guide > section").forEach((section, n) => {
    const show = () => section.setAttribute("data-wanted", "");
    if (location.hash) show();
    addEventListener("scroll", show, { once: true });
    setTimeout(show, FIRST_AFTER + n * APART);
  });
}
