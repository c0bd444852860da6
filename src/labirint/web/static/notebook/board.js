// The labyrinth's own sheet, in a game where everybody knows its size. It is the first scrap.
import { partOf } from "../games/parts.js";
import { cellAt, columnName } from "../map/cells.js";
import { html } from "../ui/html.js";
import { Writing } from "./pencil.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Box} Board `x` and `y` are where its first cell lies on the open sheet
 */

/** @param {import("./sheets.js").Sheet} sheet @param {{width: number, height: number} | undefined} size @returns {Board | undefined} */
export function boardOn({ members: [first] }, size) {
  return size && first.scrap === 0
    ? { x: first.x, y: first.y, width: size.width, height: size.height }
    : undefined;
}

/** @param {Board} board */
export const cornersOf = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width - 1, y: y + height - 1 },
];

/** A point of the open sheet, as the board counts. @param {Board} board @param {Point} point */
export const onBoard = (board, { x, y }) => ({ x: x - board.x, y: y - board.y });

/** Such as "B3", or nothing off the board. @param {Board | undefined} board @param {Point} cell */
export const nameOn = (board, cell) => (board ? cellAt(board, onBoard(board, cell)) : null);

/** Where a sheet's origin can lie on the open one, if that is the board. @param {import("./open-sheet.js").OpenSheet} view @param {import("./sheets.js").Sheet} laid */
export function placesOn({ board, drawing }, laid) {
  if (!board) return undefined;
  const places = partOf(drawing.game, "notebook").placesOf(drawing, laid.number);
  return places.map(({ x, y }) => ({ x: x + board.x, y: y + board.y }));
}

/** @param {{board: Board}} props */
export function Frame({ board: { x, y, width, height } }) {
  /** @type {(at: Point, text: string) => unknown} */
  const ruler = (at, text) => html`<${Writing} at=${at} class="ruler">${text}<//>`;
  return html`<rect class="board" x=${x - 0.5} y=${y - 0.5} width=${width} height=${height} />
    ${Array.from({ length: width }, (_, column) => ruler({ x: x + column, y: y - 0.76 }, columnName(column)))}
    ${Array.from({ length: height }, (_, row) => ruler({ x: x - 0.76, y: y + row }, String(row + 1)))}`;
}
