// Applies a picture (py/golf/web/picture.py) to the page. Python calls this after each command.
// On a return visit it also paints the last picture, in time for the page's first frame.
"use strict";
{
  const root = document.documentElement;
  const PAINTABLE = /^(data-[a-z-]+|aria-[a-z]+|hidden)$/;

  const paint = (picture) => {
    for (const [id, values] of Object.entries(picture)) {
      const node = document.getElementById(id);
      if (!node) continue;
      for (const [name, value] of Object.entries(values)) {
        if (name === "text") node.textContent = value;
        else if (name.startsWith("--")) node.style.setProperty(name, value);
        else if (!PAINTABLE.test(name)) continue;
        else if (value === null) node.removeAttribute(name);
        else node.setAttribute(name, value);
      }
    }
  };
  window.golfPaint = (json) => JSON.parse(json).forEach(paint);

  try {
    const { build, link, picture } = JSON.parse(localStorage.getItem("golf.picture"));
    paint({ root: picture.root });
    // Another build's picture may not fit this page, and another link leads to other cards.
    if (build === root.dataset.build && ["", link].includes(location.search)) {
      const watcher = new MutationObserver(() => {
        if (!document.getElementById("speech")) return;
        watcher.disconnect();
        paint(picture);
      });
      watcher.observe(root, { childList: true, subtree: true });
    }
  } catch {
    // No picture, or no storage: the table stays bare until Python deals.
  }
}
