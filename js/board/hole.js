// Shows the hole: its course, its fairway and flag, the player's ball and the drive behind it.
import { fairwayOf } from "./fairway.js";
import { paint } from "./paint.js";
import { TABLEAU } from "./piles.js";
import { showRivals } from "./rivals.js";

/** @import { Board, Place } from "./board.js" */
/** @import { Piles } from "./piles.js" */

/** The chains at which a drive turns gold, and at which it throws sparks. */
const LONG_DRIVE = 5;
const HUGE_DRIVE = 10;

/** @type {{ key: string, shape: ReturnType<typeof fairwayOf> } | null} */
let drawn = null;

/**
 * Draws the hole if it isn't the one on show, and gives its shape.
 * @param {Place | null} [place]
 */
function draw(place) {
  const key = `${place?.course} ${place?.hole}`;
  if (drawn?.key === key) return drawn.shape;
  const shape = fairwayOf(place);
  drawn = { key, shape };
  paint({
    table: {
      "data-course": place?.course ?? null,
      "data-scene": place?.course ?? null,
      "data-hole": place?.hole ?? null,
      "data-evening": Boolean(place && place.hole > 9),
    },
    fairway: { d: shape.fairway },
    mown: { d: shape.mown },
    green: { d: shape.green },
    sand: { d: shape.sand },
    flag: shape.lie(1),
    "flag-number": { text: place?.hole ?? "" },
  });
  return shape;
}

/**
 * @param {Board} board
 * @param {Piles} piles
 */
export function showHole({ place, rivals = [] }, { left, chain }) {
  const { lie } = draw(place);
  const lieAt = (/** @type {number} */ cardsLeft) => lie(1 - cardsLeft / TABLEAU);
  const ball = lieAt(left);
  const length = chain >= HUGE_DRIVE ? "huge" : chain >= LONG_DRIVE ? "long" : "short";
  const carry = Number(ball["--along"]) - Number(lieAt(left + chain)["--along"]);
  paint({
    ball: { ...ball, "data-drive": length, "data-beat": chain % 2 },
    drive: { ...ball, "--carry": carry.toFixed(1), "data-drive": length },
  });
  showRivals(rivals, lieAt);
}
