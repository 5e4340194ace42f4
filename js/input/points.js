/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { time: number }} Moment */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(event: MouseEvent) => Moment} */
export const momentOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

/** @param {Point} point */
export const elementAt = ({ x, y }) => document.elementFromPoint(x, y);
