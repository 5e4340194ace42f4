// The guide costs as much to lay out as the table. So it waits until the page scrolls, or else comes
// a section at a time once Python has had its chance to start.
document.addEventListener("DOMContentLoaded", () => {
  const AFTER = 6000, APART = 300;
  document.querySelectorAll("#guide > section").forEach((section, n) => {
    const show = () => section.setAttribute("data-wanted", "");
    if (location.hash) show();
    addEventListener("scroll", show, { once: true });
    setTimeout(show, AFTER + n * APART);
  });
});
