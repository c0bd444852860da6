// What the reports prove, in ink.
import { html, useMemo, useRef } from "../ui/html.js";
import { isInside, keyOf } from "./geometry.js";
import { detailsOf, outlinesOf } from "./strokes.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./sheets.js").Cell} Cell
 * @typedef {{box: import("./geometry.js").Box, detailed: boolean}} Sight the tiles in view, and how large
 */

export const TILE = 8;

/** One of the games' icons. @param {{name: string, at: Point, size: number, class?: string}} props */
export function Stamp({ name, at, size, class: extra = "" }) {
  const [x, y] = [at.x - size / 2, at.y - size / 2];
  return html`<use class=${`stamp ${name} ink-${name} ${extra}`} href=${`#icon-${name}`} x=${x} y=${y} width=${size} height=${size} />`;
}

/** The small icons in a cell's corners, each on a disc that clears what is under it. @param {Cell} cell */
export function badgesOf(cell) {
  const [second, [upper, lower]] = [cell.icons?.[1], cell.senses ?? []];
  /** @param {string} name @param {number} right @param {number} down */
  const badge = (name, right, down) => {
    const at = { x: cell.x + right * 0.26, y: cell.y + down * 0.26 };
    return html`<circle class="badge-disc" cx=${at.x} cy=${at.y} r="0.15" /><${Stamp} name=${name} at=${at} size=${0.28} />`;
  };
  return [upper && badge(upper, -1, -1), lower && badge(lower, 1, 1), second && badge(second, 1, -1)].filter(
    Boolean,
  );
}

/** @param {Cell} cell */
function stampsOf(cell) {
  const { x, y } = cell;
  const main = cell.icons?.[0];
  return [
    main &&
      html`<${Stamp} name=${main} at=${{ x, y: y - 0.03 }} size=${0.62} class=${cell.faint ? "gone" : ""} />`,
    cell.crossed && html`<path class="struck" d=${`M${x - 0.27} ${y - 0.29}l.54 .52m0 -.52l-.54 .52`} />`,
    ...badgesOf(cell),
  ].filter(Boolean);
}

/** @param {[string, string][]} strokes path data with its class name */
export function paths(strokes) {
  return strokes.map(([name, path]) => html`<path key=${name} class=${name} d=${path} />`);
}

/** @param {{cells: Cell[], detailed: boolean}} props */
function Tile({ cells, detailed }) {
  const drawn = useRef(cells);
  const isSame =
    cells === drawn.current ||
    (cells.length === drawn.current.length && cells.every((cell, index) => cell === drawn.current[index]));
  if (!isSame) drawn.current = cells;
  const outlines = useMemo(() => html`<g>${paths(outlinesOf(cells))}</g>`, [drawn.current]);
  const details = useMemo(
    () => detailed && html`<g>${paths(detailsOf(cells))}${cells.flatMap(stampsOf)}</g>`,
    [drawn.current, detailed],
  );
  return [outlines, details];
}

/** @param {Iterable<Cell>} cells */
function tilesOf(cells) {
  /** @type {Map<string, {corner: Point, cells: Cell[]}>} */
  const tiles = new Map();
  for (const cell of cells) {
    const corner = { x: Math.floor(cell.x / TILE) * TILE, y: Math.floor(cell.y / TILE) * TILE };
    const tile = tiles.get(keyOf(corner)) ?? { corner, cells: [] };
    tile.cells.push(cell);
    tiles.set(keyOf(corner), tile);
  }
  return [...tiles];
}

/** Only the tiles in sight are drawn, and only those that changed are drawn again. @param {{cells: Map<string, Cell> | Cell[], sight: Sight}} props */
export function Ink({ cells, sight }) {
  const tiles = useMemo(() => tilesOf(cells.values()), [cells]);
  return tiles
    .filter(([, { corner }]) => isInside(sight.box, corner))
    .map(([key, tile]) => html`<${Tile} key=${key} cells=${tile.cells} detailed=${sight.detailed} />`);
}
