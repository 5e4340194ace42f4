// Gives the browser's own bar the colour of the table, which only the style sheet knows.
import { afterFrame, byId, root } from "./dom.js";

/** The colour is read after a frame, when the styles have been worked out already. */
function matchTable() {
  afterFrame(() => {
    const colour = getComputedStyle(byId("table")).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });
}

/** The table has to be on the page by now. */
export function colourBrowserBar() {
  matchTable();
  const watcher = new MutationObserver(matchTable);
  watcher.observe(root, { attributeFilter: ["data-theme", "data-scheme"] });
  watcher.observe(byId("table"), { attributeFilter: ["data-course", "data-evening"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchTable);
}
