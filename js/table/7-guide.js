// The guide costs as much to lay out as the table, so it waits until it is wanted or play is under way.
document.addEventListener("DOMContentLoaded", () => {
  const AFTER = 3000;
  const show = () => byId("guide")?.setAttribute("data-wanted", "");
  if (location.hash) show();
  addEventListener("scroll", show, { once: true });
  setTimeout(show, AFTER);
});
