/** @import {Box, Point} from "./types.js" */

/** @type {(box: Box) => Point} */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(centre: Point, width: number, height: number) => Box} */
export const around = ([x, y], width, height) => [x - width / 2, y - height / 2, width, height];

/** @type {(box: Box, by: number) => Box} */
export const inset = (box, by) => around(centreOf(box), box[2] - 2 * by, box[3] - 2 * by);

/** @type {(box: Box, point: Point) => boolean} */
export const holds = ([left, top, width, height], [x, y]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** @type {(outer: Box, inner: Box) => boolean} To within a unit. */
export const encloses = (outer, [x, y, width, height]) =>
  holds(inset(outer, -1), [x, y]) && holds(inset(outer, -1), [x + width, y + height]);

/**
 * @param {Box} one
 * @param {Box} other
 * @returns {Box} A side is negative if they lie apart.
 */
export function overlapOf(one, other) {
  const [x, y] = [0, 1].map((axis) => Math.max(one[axis], other[axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]),
  );
  return [x, y, right - x, bottom - y];
}

/** @type {(one: Box, other: Box) => boolean} */
export const meet = (one, other) => Math.min(...overlapOf(one, other).slice(2)) > 0;
