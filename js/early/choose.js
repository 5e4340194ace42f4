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
  /** @type {(shown: Shown, query: string) => EarlyGame} */
  const asFound = (shown, query) => ({ ...shown, query, found: shown.moves, since: player.stamp });
  if (!query) {
    if (latest) return latest;
    return asFound(table ?? given.openings[Math.floor(Math.random() * given.openings.length)], "");
  }
  const leadsToTable = Object.hasOwn(links, query) && [null, today].includes(links[query]);
  const shown = leadsToTable ? table : linkedGame(query, player, given);
  if (!shown) return null;
  // Python may not follow this link until another day.
  const dated = query.replace(/^\?daily(?!=)/, `?daily=${today}`);
  if (latest && goesOnFrom(latest, { ...shown, moves: "" })) {
    const heading = query.includes("&against=") ? shown : latest;
    return { ...latest, ...heading, query: dated, moves: latest.moves };
  }
  // Python makes the queue's moves first, which can change what a link finds and the rules it takes.
  const isUnplayed = !leadsToTable && !unsaved.some((game) => game.deal === shown.deal);
  const rulesAreCertain = query.includes("&rules=") || latest?.rules === shown.rules;
  return !latest || (isUnplayed && rulesAreCertain) ? asFound(shown, dated) : null;
}

/**
 * The queue with this game last. It replaces an entry of the same query whose moves it includes.
 * @param {EarlyGame[]} queue
 * @param {EarlyGame} game
 */
export const queuedWith = (queue, game) => [
  ...queue.filter((other) => other.query !== game.query || !goesOnFrom(game, other)),
  game,
];
