// The table before Python: it chooses the game, and says what Python would say of each move.

import { confirmBy, setBoard, takeMoves } from "../board/moves.js";
import { cardName, theRank } from "../board/names.js";
import { paint } from "../board/paint.js";
import { DRAW, pilesAfter, RANKS } from "../board/piles.js";
import { given, legalMoves, shuffled } from "../board/rules.js";
import { isBareStart } from "../loading/failure.js";
import { carried } from "../page/carried.js";
import { byId, closest, root } from "../page/dom.js";
import { phrase, word } from "../page/phrases.js";
import { readSpare, readTab } from "../page/tab.js";
import { chooseGame } from "./choose.js";
import {
  handOverQueue,
  keepShown,
  readPlayer,
  readQueue,
  readTaught,
  writeTaught,
} from "./kept.js";
import { lessonOf } from "./lesson.js";

/** @import { EarlyGame, Game, Snapshot } from "./types.js" */

/** @type {{ game: EarlyGame, player: Snapshot } | null} */
let onShow = null;
const listening = new AbortController();

/** A study's link is in the history's state: see py/golf/web/address.py. */
const query = () => (location.search ? location.search + location.hash : (readTab().link ?? ""));

function today() {
  const offset = new Date().getTimezoneOffset() * 60_000;
  return new Date(Date.now() - offset).toISOString().slice(0, 10);
}

/** Another tab may have played, so every step starts from what is stored. */
function catchUp() {
  const player = isBareStart || carried.copy ? null : readPlayer();
  // Another tab writes its save first and its snapshot next. Between the two, the cards stay.
  if (!player) return;
  const visit = { query: query(), today: today(), player, queue: readQueue() };
  // If another tab's Python has taken this game on, only the snapshot may know it now.
  const isOnTable = onShow && onShow.game.deal === player.table?.deal;
  const game = chooseGame(visit) ?? (isOnTable && chooseGame({ ...visit, query: "" }));
  if (!game) return;
  onShow = { game, player };
  // A newcomer's opening deal is kept at once, so that a reload and Python both find it.
  if (!player.table && !game.query && !visit.queue.length) keepShown(game);
}

/** @param {Game} game */
const topCard = ({ deal, moves }) => shuffled(deal)[pilesAfter(moves).top];

/** @param {Game} game It has to be over. */
function endingOf({ moves }) {
  const { left, stock } = pilesAfter(moves);
  return given().endings[left || -stock];
}

/** @param {string} text */
const say = (text) =>
  paint({ "message-text": { text }, "message-button": { hidden: true }, speech: { text } });

/** @param {string} [refused] The move that couldn't be made. */
function refresh(refused = "") {
  catchUp();
  if (!onShow) return say(phrase("SETTING_UP"));
  const { game, player } = onShow;
  const { chain } = pilesAfter(game.moves);
  const isOver = !legalMoves(game);
  const ending = isOver ? endingOf(game) : null;
  const lesson = player.teaching && !readTaught() && lessonOf(game);
  const { writtenBy, title } = given().newcomer.linked;
  const heading = game.writtenBy === writtenBy ? game : { title, subtitle: "", friends: "" };
  const marksPlayable = Boolean(lesson) || player.marksPlayable;
  const cue = refused && "refuse";
  setBoard({ ...game, atOnce: `1234567${DRAW}`, isSaved: true, marksPlayable, cue, refused });
  paint({
    table: { "data-panel": isOver && "ending", "data-stars": ending?.stars ?? null },
    title: { text: heading.title },
    subtitle: { text: heading.subtitle },
    friends: { text: isOver ? "" : heading.friends },
    daily: { "data-done": player.dailiesDone.includes(today()) },
    undo: { "aria-disabled": (game.noUndo || !game.moves) && "true" },
    "own-tab": { href: `index.html${linkTo(game, isOver)}` },
    "early-stars": { "aria-label": ending?.starsRead ?? null },
    "early-title": { text: ending?.title ?? "" },
    "early-detail": { text: ending?.detail ?? "" },
    "message-text": { text: lesson && phrase(lesson, { rank: theRank(topCard(game)), chain }) },
    "message-button": { text: phrase("GOT_IT"), hidden: !lesson },
  });
}

/**
 * The query that carries the game to a tab with another save.
 * @param {EarlyGame} game
 * @param {boolean} isOver
 */
function linkTo({ deal, rules, moves, query }, isOver) {
  const plain = `?deal=${deal}&rules=${rules}`;
  if (isOver) return `${plain}&moves=${moves}&step=${moves.length}`;
  const link = /^\?d.*&rules=/.test(query) ? query : plain;
  return moves ? link.replace(/#|$/, `&played=${moves}$&`) : link;
}

/**
 * @param {Game} game
 * @param {string} move
 */
function whyNot(game, move) {
  if (move === DRAW) return phrase("STOCK_EMPTY");
  const card = pilesAfter(game.moves).columns[Number(move) - 1].at(-1);
  if (card === undefined) return phrase("COLUMN_EMPTY", { column: move });
  const [top, rank] = [topCard(game), theRank(shuffled(game.deal)[card])];
  const fits = [...given().fits[game.rules][top[0]]];
  const wanted = fits.map((fit) => word("A_RANK", RANKS.indexOf(fit))).join(phrase("OR"));
  const text = phrase(wanted ? "DOES_NOT_FIT" : "NOTHING_GOES_ON", {
    rank,
    top: theRank(top),
    wanted,
  });
  return text[0].toUpperCase() + text.slice(1);
}

function confirm() {
  const moves = takeMoves();
  if (!onShow) return sayNotYet();
  const shown = byId("table").dataset.moves;
  const refused = shown === onShow.game.moves + moves ? "" : moves.slice(-1);
  refresh(refused);
  const { game } = onShow;
  if (refused) return say(whyNot(game, refused));
  const piles = pilesAfter(game.moves);
  const state = phrase("STATE", { ...piles, card: cardName(topCard(game)) });
  paint({ speech: { text: legalMoves(game) ? state : `${state} ${endingOf(game).title}` } });
}

function sayNotYet() {
  const hasFailed = root.hasAttribute("data-failed");
  // The notice may have been closed, and it has the way to retry.
  byId("failure").hidden = !hasFailed;
  say(phrase(hasFailed ? "NOT_COMING" : "COMING"));
}

/** @param {MouseEvent} event */
function click({ target }) {
  const button = closest(target, "#table button:not(.failure *)");
  if (button?.id !== "message-button") return button && sayNotYet();
  writeTaught();
  refresh();
}

export function openEarlyTable() {
  const { signal } = listening;
  confirmBy(confirm);
  document.addEventListener("click", click, { signal });
  addEventListener("storage", () => refresh(), { signal });
  // A jump to a part of the guide makes a new entry in the history, which needs the spare too.
  const spare = readSpare();
  addEventListener("hashchange", () => history.state ?? history.replaceState(spare, ""), {
    signal,
  });
  paint({
    "full-screen": { href: `fullscreen.html${query()}` },
    "own-tab": { href: `index.html${query()}` },
  });
  refresh();
}

/** Python calls this as it starts. */
export function handOver() {
  takeMoves();
  const queue = handOverQueue();
  return JSON.stringify({
    query: query(),
    // The last page's own records are later than any moves that it couldn't save.
    early: carried.isFromLastPage ? [] : queue,
    taught: readTaught(),
    showsCards: onShow !== null,
    carried,
    isBareStart,
  });
}

/**
 * And this once it has the table. From then on nothing here runs.
 * @param {() => void} judge
 */
export function retire(judge) {
  listening.abort();
  confirmBy(judge);
}
