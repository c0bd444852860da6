// Turning and shifting places. A cell's place is its centre, so its sides lie half a unit away.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{compass: string, x: number, y: number}} Placement `compass` says where north and east go
 */

export const DIRECTIONS = "NESW";
export const OFFSETS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
export const ORIGIN = { x: 0, y: 0 };
/** @type {Placement} */
export const UNMOVED = { compass: "NE", x: 0, y: 0 };
export const QUARTER_TURN = "ES";
export const MIRROR = "NW";

/** @type {(point: Point) => string} */
export const keyOf = ({ x, y }) => `${x},${y}`;

/** @type {(pair: number[]) => Point} */
export const pointOf = ([x, y]) => ({ x, y });

/** @type {(point: Point) => Point} */
export const nearestCell = ({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

/** @type {(point: Point, direction: number, length?: number) => Point} */
export const toward = ({ x, y }, direction, length = 1) => ({
  x: x + OFFSETS[direction].x * length,
  y: y + OFFSETS[direction].y * length,
});

/** Where a compass sends a direction. @param {string} compass @param {number} direction */
export function turned(compass, direction) {
  return DIRECTIONS.indexOf(compass[direction % 2]) ^ (direction & 2);
}

/** @param {string} compass @param {string} twist what is done to it next */
export function twisted(compass, twist) {
  return [0, 1].map((direction) => DIRECTIONS[turned(twist, turned(compass, direction))]).join("");
}

/** @param {Placement} placement @param {Point} point @returns {Point} */
export function carry({ compass, x, y }, point) {
  return toward(toward({ x, y }, turned(compass, 1), point.x), turned(compass, 2), point.y);
}

/** @param {Point} point @param {Point} onto @param {string} compass @returns {Placement} */
export function putting(point, onto, compass) {
  const { x, y } = carry({ compass, ...ORIGIN }, point);
  return { compass, x: onto.x - x, y: onto.y - y };
}

/** @param {Placement} placement */
export function inverse(placement) {
  const source = (/** @type {number} */ direction) =>
    [...DIRECTIONS].find((_, from) => turned(placement.compass, from) === direction);
  return putting(placement, ORIGIN, `${source(0)}${source(1)}`);
}

/** The box around cells, with a margin. @param {Iterable<Point>} points @returns {Box} */
export function boxAround(points, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  if (left > right) return boxAround([ORIGIN], margin);
  const room = 0.5 + margin;
  return { x: left - room, y: top - room, width: right - left + 2 * room, height: bottom - top + 2 * room };
}

/** @type {(box: Box) => Point} */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(box: Box, point: Point) => boolean} */
export const isInside = (box, { x, y }) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
