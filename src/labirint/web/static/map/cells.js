// A draft's cells and sides. A cell is a unit square with its north-west corner at (x, y).

/**
 * @typedef {import("../ui/viewport.js").Point} Point
 * @typedef {import("../server/answers.js").Stretch} Stretch
 * @typedef {{at: string, [field: string]: any}} Entry what one of a draft's lists says of a cell
 * @typedef {Partial<Record<"cells" | "things" | "beasts" | "starts", Entry[]>>} Lists
 * @typedef {import("../server/answers.js").Draft & Lists & {brought?: string[]}} Draft
 *   See docs/hosts/maps.md. `brought` is the editor's note of the walls that came with a mark.
 */

export const SIDES = ["N", "E", "S", "W"];

/** @type {Record<string, Point>} */
export const OFFSETS = { N: { x: 0, y: -1 }, E: { x: 1, y: 0 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 } };

/** @param {string} side */
export const opposite = (side) => SIDES[SIDES.indexOf(side) ^ 2];

/** @param {Point} point @param {string} side @returns {Point} */
export function toward({ x, y }, side, distance = 1) {
  return { x: x + OFFSETS[side].x * distance, y: y + OFFSETS[side].y * distance };
}

/** @param {number} x @returns {string} */
export function columnName(x) {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** @param {string} cell @returns {Point} */
export function placeOf(cell) {
  const digits = cell.search(/\d/);
  const column = [...cell.slice(0, digits)].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return { x: column - 1, y: Number(cell.slice(digits)) - 1 };
}

/** @param {string} cell @returns {Point} */
export function centreOf(cell) {
  const { x, y } = placeOf(cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** The cell that a point is in, if it is on the sheet. @param {{width: number, height: number}} sheet @param {Point} point */
export function cellAt({ width, height }, { x, y }) {
  const inside = x >= 0 && y >= 0 && x < width && y < height;
  return inside ? columnName(Math.floor(x)) + (Math.floor(y) + 1) : null;
}

/**
 * The same side as the cell beyond it sees it, over a glued edge too.
 * @param {Draft} draft @param {string} cell @param {string} side @returns {{cell: string, side: string} | null}
 */
export function facing(draft, cell, side) {
  const next = cellAt(draft, toward(placeOf(cell), side));
  if (next) return { cell: next, side: opposite(side) };
  for (const { one, other } of draft.seams) {
    for (const [near, far] of [
      [one, other],
      [other, one],
    ]) {
      const index = near.side === side ? near.cells.indexOf(cell) : -1;
      if (index >= 0) return { cell: far.cells[index], side: far.side };
    }
  }
  return null;
}

/** @param {Draft} draft @param {string} cell @param {string} side */
export function hasWall(draft, cell, side) {
  return Boolean(draft.walls[cell]?.includes(side));
}

/** Path data for one side of a cell. @param {string} cell @param {string} side */
export function sideLine(cell, side) {
  const { x, y } = placeOf(cell);
  return `M${x + Number(side === "E")} ${y + Number(side === "S")}${"NS".includes(side) ? "h1" : "v1"}`;
}

/** Path data for whole cells. @param {string[]} cells */
export function squares(cells) {
  return cells.map(placeOf).reduce((data, { x, y }) => `${data}M${x} ${y}h1v1h-1z`, "");
}

/** Takes a point given by a compass, such as "NE", to where it lies on the sheet. @param {string} compass */
export function compassMatrix([north, east]) {
  const south = OFFSETS[opposite(north)];
  return new DOMMatrix([OFFSETS[east].x, OFFSETS[east].y, south.x, south.y, 0, 0]);
}
