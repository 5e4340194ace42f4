// A card's name, from a code such as "TH".

import { phrase, word } from "../page/phrases.js";
import { paint } from "./paint.js";
import { RANKS } from "./piles.js";

/** @param {string} card */
export const theRank = ([rank]) => word("THE_RANK", RANKS.indexOf(rank));

/** @param {string} card */
export const cardName = (card) =>
  phrase("CARD", { rank: word("RANKS", RANKS.indexOf(card[0])), suit: word("SUITS", card[1]) });

/** Gives css/cards.css the letters that this language's cards have in their corners. */
export function letterCards() {
  const letters = [..."AJQK"].map((rank) => [
    `--${rank}`,
    `"${word("INDICES", RANKS.indexOf(rank))}"`,
  ]);
  paint({ root: Object.fromEntries(letters) });
}
