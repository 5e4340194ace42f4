// The table before Python: it takes picks and draws, and keeps them for Python to play again.
import { theRank } from "../board/names.js";
import { paint } from "../board/paint.js";
import { DRAW } from "../board/piles.js";
import { inView, keyOf } from "../input/keys.js";
import { byId, closest, root, writtenIn } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { chooseGame, queuedWith } from "./choose.js";
import { readPlayer, readQueue, readTaught, writeQueue, writeTaught } from "./kept.js";
import { legalMoves } from "./rules.js";
import { announce, say, showGame, topCard } from "./show.js";

/** @import { EarlyGame, Given, Snapshot } from "./types.js" */

/** @type {Given} */
let given;
/** @type {{ game: EarlyGame, player: Snapshot } | null} */
let onShow = null;
/**
 * The last thing asked for that only Python can do.
 * @type {(() => void) | null}
 */
let request = null;
let handedOver = false;
const listening = new AbortController();

/** A study's link is in the history's state: see py/golf/web/address.py. */
const query = () => location.search || String(history.state ?? "").replace(/^\++/, "");

function today() {
  const offset = new Date().getTimezoneOffset() * 60_000;
  return new Date(Date.now() - offset).toISOString().slice(0, 10);
}

/** @param {EarlyGame} game */
const keep = (game) => writeQueue(queuedWith(readQueue(given), game));

/** Another tab may have played, so every step starts from what is stored. */
function catchUp() {
  const player = readPlayer(given);
  // Another tab writes its save first and its snapshot next. Between the two, the cards stay.
  if (!player || handedOver) return;
  const queue = readQueue(given);
  const visit = { query: query(), today: today(), player, queue };
  // If another tab's Python has taken this game on, only the snapshot may know it now.
  const isOnTable = onShow && onShow.game.deal === player.table?.deal;
  const game =
    chooseGame(visit, given) ?? (isOnTable && chooseGame({ ...visit, query: "" }, given));
  if (!game) return;
  onShow = { game, player };
  // A newcomer's opening deal is kept at once, so that a reload and Python both find it.
  if (!player.table && !game.query && !queue.length) keep(game);
}

function refresh() {
  catchUp();
  if (!onShow) return say(phrase("SETTING_UP"));
  paint({ daily: { "data-done": onShow.player.dailiesDone.includes(today()) } });
  showGame(onShow.game, onShow.player, given);
}

/** @param {string} move */
function play(move) {
  catchUp();
  request = null;
  if (!onShow) return sayNotYet();
  const { game, player } = onShow;
  if (!legalMoves(game, given).includes(move)) {
    showGame(game, player, given, { cue: "refuse", refused: move });
    return say(
      phrase(move === DRAW ? "STOCK_EMPTY" : "EARLY_MISFIT", { rank: theRank(topCard(game)) }),
    );
  }
  const after = { ...game, moves: game.moves + move };
  onShow = { game: after, player };
  keep(after);
  showGame(after, player, given, { cue: move === DRAW ? "draw" : "pick" });
  announce(after, given);
}

function sayNotYet() {
  const hasFailed = root.hasAttribute("data-failed");
  // The notice may have been closed, and it has the way to retry.
  byId("failure").hidden = !hasFailed;
  say(phrase(hasFailed ? "NOT_COMING" : "COMING"));
}

/** @param {() => void} action */
function whenPythonComes(action) {
  request = action;
  sayNotYet();
}

/** @param {MouseEvent} event */
function click({ target }) {
  const button = closest(target, "#table button:not(.failure *)");
  if (!button) return;
  if (button.id.startsWith("move-")) return play(button.id.slice(-1));
  if (button.dataset.command !== "end_lesson") return whenPythonComes(() => button.click());
  writeTaught();
  refresh();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const key = keyOf(event);
  const isChord = event.ctrlKey || event.metaKey;
  const isMove = /^[1-7d]$/.test(key);
  const isShortcut = onShow?.player.shortcuts !== false && (isMove || given.keys.includes(key));
  const isOurs = isChord ? /^[zy]$/.test(key) : isShortcut;
  if (!isOurs || event.altKey || event.repeat || !inView()) return;
  event.preventDefault();
  if (isMove) play(key);
  else whenPythonComes(() => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
}

export function openEarlyTable() {
  given = writtenIn("given");
  const { signal } = listening;
  document.addEventListener("click", click, { signal });
  document.addEventListener("keydown", keyDown, { signal });
  addEventListener("storage", refresh, { signal });
  paint({
    "full-screen": { href: `fullscreen.html${query()}` },
    "own-tab": { href: `index.html${query()}` },
  });
  refresh();
}

/** Python calls this as it starts. */
export function handOver() {
  handedOver = true;
  const [early, taught] = [readQueue(given), readTaught()];
  return JSON.stringify({ query: query(), early, taught, showsCards: onShow !== null });
}

/** And this once it has the table. From then on nothing here runs. */
export function retire() {
  listening.abort();
  request?.();
}
