// The one path of a move. Its card sets off at once, and it is kept. After that frame the rest is
// shown, and it is confirmed: by Python, or until Python has started by the early table.

import { keepShown } from "../early/kept.js";
import { inView, keyOf } from "../input/keys.js";
import { afterFrame, closest, root, swallow } from "../page/dom.js";
import { sendOffLastCard, showBoard } from "./board.js";
import { DRAW } from "./piles.js";
import { legalMoves } from "./rules.js";

/** @import { Board } from "./board.js" */
/** @import { EarlyGame } from "../early/types.js" */

/** @type {(Board & Partial<EarlyGame>) | null} */
let board = null;
/** Whether the board's last move has only had its card sent off. */
let isHalfShown = false;
let unconfirmed = "";
let confirm = () => {};

/** @param {Board & Partial<EarlyGame>} next */
export function setBoard(next) {
  showTheRest();
  board = next;
  showBoard(next);
}

function showTheRest() {
  if (board && isHalfShown) showBoard(board);
  isHalfShown = false;
}

/** @param {() => void} judge It is to call `takeMoves`. */
export function confirmBy(judge) {
  confirm = judge;
}

/** The moves that were asked for since the last call. All but the last are legal. */
export function takeMoves() {
  const moves = unconfirmed;
  unconfirmed = "";
  return moves;
}

/** @param {string} move */
function play(move) {
  unconfirmed += move;
  if (!board?.atOnce.includes(move) || !legalMoves(board).includes(move)) return confirm();
  const { moves, found = moves, plan } = board;
  const rest = plan?.startsWith(move) ? plan.slice(1) : "";
  const cue = move === DRAW ? "draw" : "pick";
  showTheRest();
  board = { ...board, found, moves: moves + move, plan: rest, hinted: "", evidence: [], cue };
  sendOffLastCard(board);
  isHalfShown = true;
  if (board.isSaved) keepShown(board);
  if (document.hidden) return confirm();
  // Each is a task of its own, so that the second frame needn't wait for Python.
  afterFrame(showTheRest);
  afterFrame(() => unconfirmed && confirm());
}

/** @param {MouseEvent} event */
function click(event) {
  const button = closest(event.target, "[id^=move-]");
  if (!button) return;
  event.stopPropagation();
  play(button.id.slice(-1));
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const key = keyOf(event);
  const isOff = !root.hasAttribute("data-shortcuts") || root.hasAttribute("data-covered");
  if (!/^[1-7d]$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isOff || !inView()) return;
  swallow(event);
  if (!event.repeat) play(key);
}

export function listenForMoves() {
  document.addEventListener("click", click, { capture: true });
  document.addEventListener("keydown", keyDown, { capture: true });
}
