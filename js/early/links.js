// A link to a deal or a challenge, in exactly the form that the game writes. Python reads all others.
import { pilesAfter } from "../board/piles.js";
import { fill } from "../page/blanks.js";
import { isLegalGame, legalMoves } from "./rules.js";

/** @import { Given, Shown, Snapshot } from "./types.js" */

const OWN_FORM = /^\?deal=([1-9]\d*)(?:&rules=([a-z]+)(&.+)?)?$/;
/** What follows the rules in a challenge: as it is written now, and with the name last. */
const CHALLENGE_FORMS = [
  /^(?:&by=[\w%-]+)?(?:&help=[a-z]+)?(?:&re=\w+)?&against=[1-7d]+$/,
  /^&against=[1-7d]+&by=[\w%-]+$/,
];
/** Words that Python would show just as they are. */
const PLAIN_NAME = /^[\p{L}\p{M}\p{N}]+([ -][\p{L}\p{M}\p{N}]+)*$/u;

/**
 * The fresh deal that a link opens, or null if only Python can tell what it opens.
 * @param {string} query
 * @param {Snapshot} player
 * @param {Given} given
 * @returns {Shown | null}
 */
export function linkedGame(query, { table, inHand, linked }, given) {
  const [, number, rules = linked.rules, rest] = OWN_FORM.exec(query) ?? [];
  const game = { deal: Number(number), rules, moves: "" };
  if (!isLegalGame(game, given) || inHand.includes(game.deal)) return null;
  const subtitle = fill(linked.subtitles[rules], game);
  const { title, writtenBy, noUndo } = linked;
  const shown = { ...game, title, subtitle, writtenBy, against: null, noUndo };
  if (!rest) return shown;
  // For anyone but a newcomer, a challenge may be the reply to a game in their log.
  if (table || !CHALLENGE_FORMS.some((form) => form.test(rest))) return null;
  const values = new URLSearchParams(rest);
  return challenge(shown, values.get("against") ?? "", values.get("by"), given);
}

/**
 * @param {Shown} shown
 * @param {string} theirMoves
 * @param {string | null} name
 * @param {Given} given
 * @returns {Shown | null}
 */
function challenge(shown, theirMoves, name, given) {
  const theirs = { ...shown, moves: theirMoves };
  if (!isLegalGame(theirs, given) || legalMoves(theirs, given)) return null;
  if (name && !(PLAIN_NAME.test(name) && name.length <= given.longestName)) return null;
  const { named, unnamed, subtitles } = given.challenge;
  const against = pilesAfter(theirMoves).left;
  const subtitle = fill(subtitles[shown.rules], { target: given.targets[against] });
  return { ...shown, title: name ? fill(named, { name }) : unnamed, subtitle, against };
}
