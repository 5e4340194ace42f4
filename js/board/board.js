// Lays out the cards from the deal and the moves.
import { phrase } from "../page/phrases.js";
import { showHole } from "./hole.js";
import { cardName } from "./names.js";
import { paint } from "./paint.js";
import { DECK, DRAW, pilesAfter, RANKS } from "./piles.js";
import { legalMoves, shuffled } from "./rules.js";

/** @import { Picture } from "./paint.js" */
/** @import { Piles } from "./piles.js" */

/**
 * @typedef {object} Board
 * @property {number} deal
 * @property {string} rules
 * @property {string} moves
 * @property {string} atOnce The moves that may be shown before they are confirmed, if they are legal.
 * @property {boolean} isSaved Whether it is the player's own game.
 * @property {boolean} marksPlayable
 * @property {string} [plan] The moves to number on the cards.
 * @property {string[]} [evidence] The cards that show why the plan is good.
 * @property {string} [hinted] The move that a hint names.
 * @property {string | null} [cue] What has just happened.
 * @property {string} [refused] The move that couldn't be made.
 * @property {Place | null} [place] Where on the Tour the game is played.
 * @property {Rival[]} [rivals]
 */

/** @typedef {{ course: number, hole: number }} Place */

/**
 * @typedef {object} Rival
 * @property {string} name
 * @property {number} left How many cards they have left.
 * @property {number | null} portrait The course whose opponent this is. A friend has none.
 */

/** @typedef {Board & { cards: string[], marked: string }} Faces With the face-up cards alone. */

/** How many cards of the waste show, and how many ways there are to fan out a win. */
const FANNED = 3;
const KINDS_OF_WIN = 3;
/** The chain's count stops growing here. */
const LARGEST_CHAIN = 12;
const SUITS = 4;

let lastShown = "";

/**
 * All that a move's first frame has to show: its card on the way to the waste.
 * A drawn card sets off face down, and `showBoard` turns it on its way.
 * @param {Board} board
 */
export function sendOffLastCard({ moves }) {
  const { top, waste } = pilesAfter(moves);
  paint({
    table: { "data-moves": moves },
    [`card-${top}`]: { "data-pile": "waste", "--order": waste.length - 1 },
  });
}

/** @param {Board} board */
export function showBoard(board) {
  const [piles, legal] = [pilesAfter(board.moves), legalMoves(board)];
  const cards = shuffled(board.deal).slice(0, DECK - piles.stock);
  const faces = { ...board, cards, marked: board.marksPlayable ? legal : "" };
  const isNew = lastShown !== `${board.deal} ${board.moves}`;
  const isMove = lastShown === `${board.deal} ${board.moves.slice(0, -1)}`;
  lastShown = `${board.deal} ${board.moves}`;
  const won = !piles.left;
  paint({
    table: {
      "data-deal": board.deal,
      "data-rules": board.rules,
      "data-moves": board.moves,
      "data-status": legal ? "playing" : won ? "won" : "lost",
      "--paid": won ? piles.stock : null,
      ...(isNew && { "data-just-ended": isMove && !legal }),
    },
    cards: {
      "data-win": won && board.deal % KINDS_OF_WIN,
      "--waste": won ? piles.waste.length : null,
    },
    ...cardNodes(faces, piles),
    ...buttonNodes(faces, piles),
    ...countNodes(faces, piles),
  });
  showHole(board, piles);
  // Python's word on a move that is already on its way mustn't start it again.
  if (isNew || ["refuse", "deal"].includes(board.cue ?? "")) setInMotion(board, piles);
}

/**
 * Node n is the nth card dealt, so a face-down node says nothing of which card it is.
 * @param {Faces} faces
 * @param {Piles} piles
 */
function cardNodes({ cards, moves, plan = "", evidence = [], marked }, { columns, waste, left }) {
  const planned = pilesAfter(moves + plan.replace(DRAW, "")).waste.slice(waste.length);
  const uncovered = columns.map((column) => column.at(-1));
  /** @type {Picture} */
  const nodes = {};
  for (let n = 0; n < DECK; n++) {
    const card = cards[n] ?? null;
    const order = waste.indexOf(n);
    const column = uncovered.indexOf(n);
    const onWaste = order >= 0;
    const pile = onWaste ? "waste" : card ? "tableau" : "stock";
    const paid = !left && !card && n - cards.length + 1;
    nodes[`card-${n}`] = {
      "data-card": card,
      "data-rank": card?.[0] ?? null,
      "data-suit": card?.[1] ?? null,
      "data-pile": pile,
      "--order": onWaste ? order : paid || null,
      "data-paid": paid,
      "data-depth": onWaste && Math.min(waste.length - 1 - order, FANNED),
      "data-covered": pile === "tableau" && column < 0,
      "data-step": planned.includes(n) && planned.indexOf(n) + 1,
      "data-evidence": pile === "tableau" && evidence.includes(cards[n]),
      "data-playable": column >= 0 && marked.includes(String(column + 1)),
    };
  }
  return nodes;
}

/**
 * @param {Faces} faces
 * @param {Piles} piles
 */
function buttonNodes({ cards, marked, hinted, plan }, { columns, top, stock, left }) {
  /** @type {(move: string, label: string) => Picture[string]} */
  const button = (move, label) => ({
    "aria-label": move === hinted ? phrase("SUGGESTED", { label }) : label,
    "data-hinted": move === hinted,
    // A cleared table shows no piles.
    tabindex: !left && -1,
  });
  const card = cardName(cards[top]);
  /** @type {Picture} */
  const nodes = {
    waste: { "aria-label": phrase("WASTE_LABEL", { card }) },
    "move-d": {
      ...button(DRAW, phrase("STOCK_LABEL", { n: stock, card })),
      "data-planned": plan === DRAW,
    },
  };
  columns.forEach((column, index) => {
    const move = String(index + 1);
    const names = column.map((n) => cardName(cards[n])).reverse();
    nodes[`move-${move}`] = button(move, columnLabel(move, names, marked.includes(move)));
    nodes[`grip-${move}`] = { "--cards": column.length };
  });
  return nodes;
}

/**
 * @param {string} column
 * @param {string[]} names The uncovered card's first.
 * @param {boolean} fits
 */
function columnLabel(column, [card, ...others], fits) {
  if (!card) return phrase("COLUMN_LABEL_EMPTY", { column });
  const behind = others.join(phrase("BETWEEN_ITEMS")) || phrase("NOTHING_BEHIND");
  return phrase(fits ? "COLUMN_LABEL_FITS" : "COLUMN_LABEL", { column, card, behind });
}

/**
 * @param {Faces} faces
 * @param {Piles} piles
 */
function countNodes({ cards }, { left, stock, chain }) {
  /** @type {Picture} */
  const nodes = {
    left: { text: left },
    stock: { text: stock || "" },
    chain: {
      text: chain > 1 ? phrase("CHAIN_OF", { chain }) : "",
      "--chain": Math.min(chain, LARGEST_CHAIN),
      "data-beat": chain % 2,
    },
  };
  for (const rank of RANKS) {
    const toCome = SUITS - cards.filter((card) => card[0] === rank).length;
    nodes[`to-come-${rank}`] = { text: toCome, "data-count": toCome };
  }
  return nodes;
}

let moving = "cards";
let variant = "a";

/**
 * Starts an animation. Each has two names, used by turns, so that the same one can run again.
 * @param {Board} board
 * @param {Piles} piles
 */
function setInMotion({ cue, refused }, { columns, top }) {
  paint({ [moving]: { "data-motion": null } });
  const card = cue === "draw" ? top : columns[Number(refused) - 1]?.at(-1);
  if (card === undefined && cue !== "deal") return;
  moving = cue === "deal" ? "cards" : `card-${card}`;
  variant = variant === "a" ? "b" : "a";
  paint({ [moving]: { "data-motion": `${cue}-${variant}` } });
}
