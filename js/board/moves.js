// The one path of a move. The board shows it at once and keeps it, and after that frame it is
// confirmed: by Python, or until Python has started by the early table.

import { keepShown } from "../early/kept.js";
import { inView, keyOf } from "../input/keys.js";
import { afterFrame, closest, root, swallow } from "../page/dom.js";
import { showBoard } from "./board.js";
import { DRAW } from "./piles.js";
import { legalMoves } from "./rules.js";

/** @import { Board } from "./board.js" */
/** @import { EarlyGame } from "../early/types.js" */

/** @type {(Board & Partial<EarlyGame>) | null} */
let board = null;
let unconfirmed = "";
let confirm = () => {};

/** @param {Board & Partial<EarlyGame>} next */
export function setBoard(next) {
  board = next;
  showBoard(next);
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
  setBoard({ ...board, found, moves: moves + move, plan: rest, hinted: "", evidence: [], cue });
  if (board.isSaved) keepShown(board);
  if (document.hidden) confirm();
  else afterFrame(() => unconfirmed && confirm());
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
