// Which moves are legal. The build says which ranks go on which, so no rule set is named here.
import { writtenIn } from "../page/dom.js";
import { DRAW, pilesAfter, RANKS } from "./piles.js";

/** @import { Game, Given } from "../early/types.js" */

const LAST_DEAL = 2 ** 31 - 1;

/** @type {Given | undefined} */
let written;

/** @returns {Given} What the build wrote into the page. */
export function given() {
  written ??= /** @type {Given} */ (writtenIn("given"));
  return written;
}

/** @type {Map<number, readonly string[]>} */
const decks = new Map();

/**
 * The deck in dealing order.
 * @param {number} deal
 */
export function shuffled(deal) {
  const deck = decks.get(deal) ?? shuffle(deal);
  decks.set(deal, deck);
  return deck;
}

/**
 * This can never change: see docs/interface.md.
 * @param {number} deal
 */
function shuffle(deal) {
  const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  let x = deal;
  for (let i = deck.length - 1; i > 0; i--) {
    x = (214013 * x + 2531011) % 2 ** 31;
    const j = (x >> 16) % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck.reverse();
}

/**
 * @param {Game} game
 */
export function legalMoves({ deal, rules, moves }) {
  const { fits } = given();
  const ranks = shuffled(deal).map(([rank]) => rank);
  const { columns, top, stock, left } = pilesAfter(moves);
  const picks = columns.map((column, index) => {
    const uncovered = column.at(-1);
    const fitting = uncovered !== undefined && fits[rules][ranks[top]].includes(ranks[uncovered]);
    return fitting ? index + 1 : "";
  });
  return picks.join("") + (stock && left ? DRAW : "");
}

/**
 * Whether this is a real deal with legal moves. It may have come from a link, or been damaged.
 * @param {Game} game
 */
export function isLegalGame(game) {
  const { deal, rules, moves } = game ?? {};
  return (
    Number.isInteger(deal) &&
    deal >= 1 &&
    deal <= LAST_DEAL &&
    Object.hasOwn(given().fits, rules) &&
    typeof moves === "string" &&
    [...moves].every((move, n) =>
      legalMoves({ deal, rules, moves: moves.slice(0, n) }).includes(move),
    )
  );
}

/**
 * Whether `game` is the same deal as `earlier`, with the same moves and perhaps more.
 * @param {Game} game
 * @param {Game} earlier
 */
export const goesOnFrom = (game, earlier) =>
  game.deal === earlier.deal &&
  game.rules === earlier.rules &&
  game.moves.startsWith(earlier.moves);
