// Where each card lies after some moves. A card is named by its place in the dealt order.

export const RANKS = "A23456789TJQK";
export const DRAW = "d";
export const DECK = 52;
export const TABLEAU = 35;
const COLUMNS = 7;
const ROWS = 5;

/**
 * @typedef {object} Piles
 * @property {number[][]} columns Each with its uncovered card last.
 * @property {number[]} waste Top card last.
 * @property {number} top The waste's top card.
 * @property {number} stock How many cards are still to be drawn.
 * @property {number} left How many are on the tableau.
 * @property {number} chain The picks since the last draw.
 */

/**
 * @param {string} moves They must be legal.
 * @returns {Piles}
 */
export function pilesAfter(moves) {
  const columns = Array.from({ length: COLUMNS }, (_, column) =>
    Array.from({ length: ROWS }, (_, row) => row * COLUMNS + column),
  );
  const waste = [TABLEAU];
  let lastDrawn = TABLEAU;
  for (const move of moves) {
    if (move === DRAW) waste.push(++lastDrawn);
    else waste.push(...columns[Number(move) - 1].splice(-1));
  }
  return {
    columns,
    waste,
    top: waste[waste.length - 1],
    stock: DECK - 1 - lastDrawn,
    left: columns.flat().length,
    chain: moves.length - 1 - moves.lastIndexOf(DRAW),
  };
}
