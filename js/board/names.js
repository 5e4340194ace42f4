// A card's name, from a code such as "TH".
import { phrase, word } from "../page/phrases.js";
import { RANKS } from "./piles.js";

/** @param {string} card */
export const rankName = ([rank]) => word("RANKS", RANKS.indexOf(rank));

/** @param {string} card */
export const cardName = (card) =>
  phrase("CARD", { rank: rankName(card), suit: word("SUITS", card[1]) });
