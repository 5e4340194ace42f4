// The one script that the first frame waits for: painting, gestures and early moves.
import { listenForMoves, setBoard, takeMoves } from "./board/moves.js";
import { letterCards } from "./board/names.js";
import { paint } from "./board/paint.js";
import { forgetSaved, readLooks } from "./early/kept.js";
import { handOver, openEarlyTable, retire } from "./early/table.js";
import { followPointers, isTouched, preventFlings } from "./input/drag.js";
import { guardAgainstSecondPresses, watchFocus } from "./input/guard.js";
import { inView, keyOf } from "./input/keys.js";
import { watchScrolling } from "./input/scroll.js";
import { fail, isBareStart, reload } from "./loading/failure.js";
import { loadPythonIfAble } from "./loading/gate.js";
import { registerWorkers } from "./offline/register.js";
import { colourBrowserBar } from "./page/browser-bar.js";
import { carryUnsavedAlongLinks } from "./page/carried.js";
import { afterFrame, isFramed, root } from "./page/dom.js";
import { showGuideLater, unfoldGuideForPrint } from "./page/guide.js";
import { goToChosenLanguage, watchLanguages } from "./page/languages.js";
import { keepSpareWithTab, readTab } from "./page/tab.js";

/**
 * One call for all that a command changes, since each call from Python has its price.
 * @param {string} json
 */
function show(json) {
  const { picture, board } = JSON.parse(json);
  watchFocus();
  paint(picture);
  setBoard(board);
}

// All that py/golf/web/ calls.
Object.assign(window, {
  golfTable: {
    ...{ show, handOver, retire, takeMoves, forgetSaved, readTab },
    ...{ keyOf, inView, isTouched, fail, reload },
  },
});

keepSpareWithTab();
carryUnsavedAlongLinks();
if (!isBareStart) paint({ root: readLooks() });
paint({ root: { "data-script": true, "data-can-fill": !!document.fullscreenEnabled } });
// In a frame either page is the table alone, and every swipe is the browser's.
if (isFramed)
  paint({ root: { "data-framed": true, "data-page": "fullscreen.html", "data-pans": true } });
goToChosenLanguage();
// From the cache the fonts now come before the first layout, which then needn't be done twice.
for (const font of document.fonts)
  if (!font.family.includes("accents")) font.load().catch(() => {});
guardAgainstSecondPresses();
followPointers();

// The table is filled in as soon as its last node has been read, in time for the first frame.
new MutationObserver((_, watcher) => {
  if (!document.getElementById("speech")) return;
  watcher.disconnect();
  letterCards();
  listenForMoves();
  preventFlings();
  openEarlyTable();
  watchLanguages();
  colourBrowserBar();
  if (!isFramed) watchScrolling();
}).observe(root, { childList: true, subtree: true });

/** Python and the decorative pictures come late, so that they don't delay the first move. */
function loadTheRest() {
  paint({ root: { "data-settled": true } });
  loadPythonIfAble();
  registerWorkers().catch(() => {});
}

document.addEventListener("DOMContentLoaded", () => {
  showGuideLater();
  unfoldGuideForPrint();
  // The first frame shows the cards, and the second is left free for a move. A hidden tab draws none.
  if (document.hidden) loadTheRest();
  else afterFrame(() => afterFrame(loadTheRest));
});
