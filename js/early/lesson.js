// The same lesson as py/golf/app/table/lesson.py.
import { DRAW, pilesAfter, TABLEAU } from "../board/piles.js";
import { given, legalMoves, shuffled } from "../board/rules.js";

/** @import { Game } from "./types.js" */

/**
 * The name of the phrase to teach now, or null once the game is over or has shown enough.
 * @param {Game} game
 */
export function lessonOf(game) {
  const { top, chain, left } = pilesAfter(game.moves);
  const legal = legalMoves(game);
  const hasChained = /\d\d/.test(game.moves);
  const hasLearnt =
    game.moves.includes(DRAW) && hasChained && TABLEAU - left >= given().picksToLearn;
  if (!legal || hasLearnt) return null;
  const canPick = legal !== DRAW;
  const [rank] = shuffled(game.deal)[top];
  const atAnEnd = "AK".includes(rank);
  if (atAnEnd && given().fits[game.rules][rank].length === 1 && canPick) return "LESSON_NO_WRAP";
  if (!game.moves) return canPick ? "LESSON_GOAL" : "LESSON_GOAL_DRAW";
  if (!canPick) return "LESSON_DRAW";
  if (atAnEnd) return "LESSON_WRAP";
  return chain > 1 ? "LESSON_CHAIN" : "LESSON_PICK";
}
