// The guide costs as much to lay out as the table. So it waits until the page scrolls, or else comes
// a part at a time once Python has had its chance to start.

/** In milliseconds: when the first part comes, and the time between one and the next. */
const FIRST_AFTER = 6000;
const APART = 300;

export function showGuideLater() {
  document.querySelectorAll("#guide > *").forEach((part, n) => {
    const show = () => part.setAttribute("data-wanted", "");
    if (location.hash && !location.search) show();
    addEventListener("scroll", show, { once: true });
    setTimeout(show, FIRST_AFTER + n * APART);
  });
}

/** The questions are printed with their answers. */
export function unfoldGuideForPrint() {
  addEventListener("beforeprint", () => {
    for (const question of document.querySelectorAll("#guide details"))
      question.setAttribute("open", "");
  });
}
