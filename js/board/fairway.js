// The shape of a hole, which follows from its course and its number.
// A point is `along` the hole and `across` it, each from 0 to 100. css/course.css turns it upright.

/** @import { Place } from "./board.js" */
/** @typedef {[along: number, across: number]} Point */

const TEE = 7;
const CUP = 87;
const STRIPES = 16;
/** Enough for the edge to look smooth on a desktop. */
const POINTS_IN_A_STRIPE = 5;

/**
 * Gives numbers from 0 to 1, which are always the same for one seed.
 * @param {number} seed
 */
function dice(seed) {
  let count = 0;
  return () => Math.abs(Math.sin(seed * 12.9898 + ++count * 78.233) * 43758.5453) % 1;
}

/** @param {Point[]} points */
const outline = (points) => `M${points.map((point) => point.map((n) => n.toFixed(1))).join(" ")}Z`;

/** @type {(centre: Point, length: number, width: number) => string} */
const oval = ([along, across], length, width) =>
  `M${along - length} ${across}a${length} ${width} 0 1 0 0-.1Z`;

/** @param {Place | null} [place] Off the Tour, the hole is always the same. */
export function fairwayOf(place) {
  const roll = dice(place ? place.course * 18 + place.hole : 0);
  const [bend, bends, phase] = [8 + roll() * 9, 0.6 + roll() * 1.2, roll()];
  const [waists, waistPhase] = [1.5 + roll() * 1.5, roll()];

  /** @type {(along: number, count: number, start: number) => number} */
  const wave = (along, count, start) => Math.sin(2 * Math.PI * ((along / 100) * count + start));
  /** @param {number} along */
  const middle = (along) => 50 + bend * wave(along, bends, phase);
  /** @type {(along: number, side: number) => Point} */
  const edge = (along, side) => {
    const roundedEnds = Math.sqrt(1 - (along / 50 - 1) ** 10);
    const width = 23 + along / 14 + 5 * wave(along, waists, waistPhase);
    return [along, middle(along) + side * width * roundedEnds];
  };

  /** @type {(first: number, count: number) => string} The outline of some stripes together. */
  const stripes = (first, count) => {
    const steps = Array.from({ length: count * POINTS_IN_A_STRIPE + 1 }, (_, step) => {
      // The steps are shorter towards the ends, where the edge turns most.
      const share = (first + step / POINTS_IN_A_STRIPE) / STRIPES;
      return 50 - 50 * Math.cos(Math.PI * share);
    });
    const side = (/** @type {number} */ sign) => steps.map((along) => edge(along, sign));
    return outline([...side(1), ...side(-1).reverse()]);
  };

  /** @param {number} along */
  const bunker = (along) => {
    const [, across] = edge(along, middle(along) > 50 ? -0.85 : 0.85);
    return oval([along, across], 2.4 + roll(), 10) + oval([along + 3, across + 4], 2.2, 8);
  };

  return {
    fairway: stripes(0, STRIPES),
    mown: [3, 5, 7, 9].map((first) => stripes(first, 1)).join(""),
    green: oval([CUP, middle(CUP)], 8, 23),
    sand: bunker(22 + roll() * 24) + bunker(58 + roll() * 12),
    /**
     * Where a ball lies when this share of the cards has gone, as custom properties.
     * @param {number} gone
     */
    lie(gone) {
      const along = TEE + (CUP - TEE) * gone;
      return { "--along": along.toFixed(1), "--across": middle(along).toFixed(1) };
    },
  };
}
