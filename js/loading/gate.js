// Begins Python's download, or says why the game can't start.
import { addToHead } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { fail } from "./failure.js";
import { readSite } from "./site.js";

/** What this browser lacks, in words, if it lacks anything. */
function obstacle() {
  if (typeof WebAssembly !== "object") return phrase("NEEDS_WEBASSEMBLY");
  const isRecent =
    "DecompressionStream" in window &&
    "HTMLDialogElement" in window &&
    CSS.supports("width", "1cqw");
  return isRecent ? null : phrase("BROWSER_TOO_OLD");
}

function loadPython() {
  const { start, modules } = readSite();
  const onerror = () => fail(phrase("DOWNLOAD_FAILED"), true);
  addToHead("script", { type: "module", src: start, onerror });
  for (const href of modules) addToHead("link", { rel: "modulepreload", href });
}

export function loadPythonIfAble() {
  const why = obstacle();
  if (why) fail(why, false);
  else loadPython();
}
