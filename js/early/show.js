// Paints an early game with the painter that Python uses, so that nothing jumps at the handover.
import { showBoard } from "../board/board.js";
import { cardName, theRank } from "../board/names.js";
import { paint } from "../board/paint.js";
import { DECK, DRAW, pilesAfter } from "../board/piles.js";
import { phrase } from "../page/phrases.js";
import { readTaught } from "./kept.js";
import { lessonOf } from "./lesson.js";
import { legalMoves, shuffled } from "./rules.js";

/** @import { Game, Given, Shown, Snapshot } from "./types.js" */

/**
 * @param {Shown} game
 * @param {Snapshot} player
 * @param {Given} given
 * @param {{ cue?: string, refused?: string }} [motion]
 */
export function showGame(game, player, given, motion = {}) {
  const { top, stock, chain, left } = pilesAfter(game.moves);
  const cards = shuffled(game.deal).slice(0, DECK - stock);
  const legal = legalMoves(game, given);
  const lesson = player.teaching && !readTaught() && lessonOf(game, given);
  const marked = lesson || player.marksPlayable ? legal.replace(DRAW, "") : "";
  const { writtenBy, title } = given.newcomer.linked;
  const heading = game.writtenBy === writtenBy ? game : { title, subtitle: "" };
  showBoard({ ...game, cards, marked, ...motion });
  paint({
    table: {
      "data-status": legal ? "playing" : left ? "lost" : "won",
      "data-panel": !legal && "ending",
      "data-against": game.against,
    },
    title: { text: heading.title },
    subtitle: { text: heading.subtitle },
    undo: { "aria-disabled": (game.noUndo || !game.moves) && "true" },
    "early-score": { text: legal ? "" : given.scores[left] },
    "message-text": { text: lesson ? phrase(lesson, { rank: theRank(cards[top]), chain }) : "" },
    "message-button": { text: phrase("GOT_IT"), hidden: !lesson, "data-command": "end_lesson" },
  });
}

/**
 * Shows a line, and speaks it.
 * @param {string} text
 */
export const say = (text) => paint({ "message-text": { text }, speech: { text } });

/** @param {Game} game */
export const topCard = ({ deal, moves }) => shuffled(deal)[pilesAfter(moves).top];

/**
 * Speaks the table after a move, and the score after the last.
 * @param {Game} game
 * @param {Given} given
 */
export function announce(game, given) {
  const piles = pilesAfter(game.moves);
  const state = phrase("STATE", { ...piles, card: cardName(topCard(game)) });
  const text = legalMoves(game, given) ? state : `${state} ${given.scores[piles.left]}`;
  paint({ speech: { text } });
}
