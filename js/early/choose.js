// Which game to show before Python has started. There are three cases, and all else waits:
// the snapshot's game, a newcomer's opening deal, and a link in our own form.
import { given, goesOnFrom, isLegalGame } from "../board/rules.js";
import { fill } from "../page/blanks.js";

/** @import { EarlyGame, Shown, Snapshot } from "./types.js" */

/** A deal, perhaps with friends' games, which only Python reads. It reads all other links too. */
const OWN_FORM =
  /^\?deal=([1-9]\d*)(?:&rules=([a-z]+)((?:&(?:by|help|re|against)=[^&#]*|#b.*)*))?$/;

/**
 * The fresh deal that a link opens, or null if only Python can tell what it opens.
 * @param {string} query
 * @param {Snapshot} player
 * @returns {Shown | null}
 */
function linkedGame(query, { inHand, linked }) {
  const [, number, rules = linked.rules, friends] = OWN_FORM.exec(query) ?? [];
  const game = { deal: Number(number), rules, moves: "" };
  if (!isLegalGame(game) || inHand.includes(game.deal)) return null;
  const { title, writtenBy, noUndo } = linked;
  const subtitle = fill(linked.subtitles[rules], game);
  return { ...game, title, subtitle, writtenBy, noUndo, friends: friends ? "…" : "" };
}

/**
 * @typedef {object} Visit
 * @property {string} query Of the page's address.
 * @property {string} today
 * @property {Snapshot} player
 * @property {EarlyGame[]} queue What has been played early and not yet saved, oldest first.
 */

/**
 * @param {Visit} visit
 * @returns {EarlyGame | null}
 */
export function chooseGame({ query, today, player, queue }) {
  const { table, links } = player;
  const unsaved = queue.filter(
    (game) => !table || (game.moves !== game.found && !goesOnFrom(table, game)),
  );
  const latest = unsaved.at(-1);
  /** @type {(shown: Shown, query: string) => EarlyGame} */
  const asFound = (shown, query) => ({ ...shown, query, found: shown.moves, since: player.stamp });
  if (!query) {
    if (latest) return latest;
    if (player.givesWayAfter && today > player.givesWayAfter) return null;
    return asFound(table ?? given().opening, "");
  }
  const [search] = query.split("#");
  const leadsToTable = Object.hasOwn(links, search) && [null, today].includes(links[search]);
  const shown = leadsToTable ? table : linkedGame(query, player);
  if (!shown) return null;
  // Python may not follow this link until another day.
  const dated = query.replace(/^\?daily(?!=)/, `?daily=${today}`);
  if (latest && goesOnFrom(latest, { ...shown, moves: "" })) return { ...latest, query: dated };
  // Python makes the queue's moves first, which can change what a link finds and the rules it takes.
  const isUnplayed = !leadsToTable && !unsaved.some((game) => game.deal === shown.deal);
  const rulesAreCertain = query.includes("&rules=") || latest?.rules === shown.rules;
  return !latest || (isUnplayed && rulesAreCertain) ? asFound(shown, dated) : null;
}
