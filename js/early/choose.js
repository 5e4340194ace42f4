// Which game to show before Python has started. There are three cases, and all else waits:
// the snapshot's game, a newcomer's opening deal, and a link in our own form.
import { linkedGame } from "./links.js";
import { goesOnFrom } from "./rules.js";

/** @import { EarlyGame, Given, Shown, Snapshot } from "./types.js" */

/**
 * @typedef {object} Visit
 * @property {string} query Of the page's address.
 * @property {string} today
 * @property {Snapshot} player
 * @property {EarlyGame[]} queue What has been played early and not yet saved, oldest first.
 */

/**
 * @param {Visit} visit
 * @param {Given} given
 * @returns {EarlyGame | null}
 */
export function chooseGame({ query, today, player, queue }, given) {
  const { table, links } = player;
  const unsaved = queue.filter(
    (game) => !table || (game.moves !== game.found && !goesOnFrom(table, game)),
  );
  const latest = unsaved.at(-1);
  if (!query) {
    if (latest) return latest.title ? latest : null;
    return asFound(table ?? given.openings[Math.floor(Math.random() * given.openings.length)], "");
  }
  const leadsToTable = Object.hasOwn(links, query) && [null, today].includes(links[query]);
  const shown = leadsToTable ? table : linkedGame(query, player, given);
  if (!shown) return null;
  const begun = unsaved.findLast((game) => goesOnFrom(game, { ...shown, moves: "" }));
  if (begun) return { ...shown, query, found: begun.found, moves: begun.moves };
  // A link with no rules takes those of the game before it, which early moves may have changed.
  const rulesUnknown = !query.includes("&rules=") && latest && latest.rules !== shown.rules;
  return rulesUnknown ? null : asFound(shown, query);
}

/** @type {(shown: Shown, query: string) => EarlyGame} */
const asFound = (shown, query) => ({ ...shown, query, found: shown.moves });

/**
 * The queue with this game last. It replaces only an entry that it holds all of.
 * @param {EarlyGame[]} queue
 * @param {EarlyGame} game
 */
export const queuedWith = (queue, game) => [
  ...queue.filter((other) => other.query !== game.query || !goesOnFrom(game, other)),
  game,
];
