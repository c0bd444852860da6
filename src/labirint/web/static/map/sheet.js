// What stands still on a map: paper, water, marks and walls.
import { partOf } from "../games/parts.js";
import { classes, html, useMemo } from "../ui/html.js";
import { centreOf, columnName, sideLine, squares, toward } from "./cells.js";
import { Glyph, Lettering, Upright } from "./glyph.js";
import { lookOf } from "./pieces.js";

/**
 * @typedef {import("./cells.js").Draft} Draft
 * @typedef {{broken: {at: string, side: string}[], destroyed: string[], spent: string[]}} Changes a walker's doing
 */

/** @type {Changes} */
const UNTOUCHED = { broken: [], destroyed: [], spent: [] };

/** @param {number} count @param {(index: number) => string} draw */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @param {{draft: Draft}} props */
export function Ground({ draft }) {
  const { width, height, marks, flows } = draft;
  return useMemo(() => {
    const grid =
      repeat(width + 1, (x) => `M${x} 0v${height}`) + repeat(height + 1, (y) => `M0 ${y}h${width}`);
    const cellsOf = (/** @type {string[]} */ kinds) =>
      Object.keys(marks).filter((cell) => kinds.includes(marks[cell]));
    return html`<rect class="map-paper" width=${width} height=${height} />
      ${Object.entries(partOf(draft.game, "map").washes).map(
        ([wash, kinds]) => html`<path key=${wash} class=${`map-${wash}`} d=${squares(cellsOf(kinds))} />`,
      )}
      <path class="map-grid" d=${grid} />
      <path class="map-flow" d=${Object.entries(flows).map(flowArrow).join("")} />`;
  }, [width, height, marks, flows]);
}

/** A wavy arrow downstream. @param {[string, string]} flow */
function flowArrow([cell, side]) {
  const ahead = toward({ x: 0, y: 0 }, side);
  const { x, y } = centreOf(cell);
  /** @type {(along: number, across: number) => string} */
  const at = (along, across) =>
    `${x + ahead.x * along - ahead.y * across} ${y + ahead.y * along + ahead.x * across}`;
  return `M${at(-0.3, 0)}Q${at(-0.19, -0.16)} ${at(-0.08, 0)}Q${at(0, 0.1)} ${at(0.1, 0.03)}L${at(0.3, 0)}M${at(0.12, -0.16)}L${at(0.3, 0)}L${at(0.15, 0.19)}`;
}

/** @param {{look: ReturnType<typeof lookOf>, isSpent: boolean}} props */
function Mark({ look: { icon, ink, label }, isSpent }) {
  return html`<${Glyph} name=${icon} size=${0.76} class=${classes(ink, isSpent && "map-spent")} />
    ${label && html`<circle class="map-disc" cx="-0.26" cy="-0.26" r="0.19" /><${Lettering} size=${0.3} x=${-0.26} y=${-0.26}>${label}<//>`}`;
}

/** @param {{draft: Draft, items?: Record<string, string>, changes?: Changes}} props */
export function Marks({ draft, items = draft.items, changes = UNTOUCHED }) {
  const { marks } = draft;
  return useMemo(() => {
    const faded = new Set([...changes.spent, ...changes.destroyed]);
    return Object.entries(marks)
      .filter(([, mark]) => mark !== "river")
      .map(
        ([cell, mark]) => html`<${Upright} key=${cell} at=${centreOf(cell)}>
          <${Mark} look=${lookOf(draft.game, mark)} isSpent=${faded.has(cell)} />
          ${
            items?.[cell] &&
            !faded.has(cell) &&
            html`<circle class="map-disc" cx="0.26" cy="0.26" r="0.21" /><${Glyph} name=${items[cell]} size=${0.34} x=${0.26} y=${0.26} />`
          }
          ${changes.destroyed.includes(cell) && html`<path class="map-cross" d="M-.3-.3.3.3M.3-.3-.3.3" />`}
        <//>`,
      );
  }, [marks, items, changes]);
}

/** @param {{draft: Draft, changes?: Changes}} props */
export function Walls({ draft, changes = UNTOUCHED }) {
  const { walls } = draft;
  // The two cells at a wall give the same line.
  const lines = useMemo(
    () =>
      new Set(
        Object.entries(walls).flatMap(([cell, sides]) => [...sides].map((side) => sideLine(cell, side))),
      ),
    [walls],
  );
  return useMemo(() => {
    const broken = new Set(changes.broken.map(({ at, side }) => sideLine(at, side)));
    return html`<path class="map-walls" d=${[...lines].filter((line) => !broken.has(line)).join("")} />
      <path class="map-rubble" d=${[...broken].join("")} />`;
  }, [lines, changes.broken.length]);
}

/** The columns' letters and the rows' numbers. @param {{draft: Draft, left: number, above: number}} props */
export function Rulers({ draft: { width, height }, left, above }) {
  return useMemo(() => {
    /** @type {(at: import("./cells.js").Point, text: string | number) => unknown} */
    const label = (at, text) =>
      html`<${Upright} at=${at}><${Lettering} size=${0.42} class="map-ruler">${text}<//><//>`;
    return [
      ...Array.from({ length: width }, (_, x) => label({ x: x + 0.5, y: -above }, columnName(x))),
      ...Array.from({ length: height }, (_, y) => label({ x: -left, y: y + 0.5 }, y + 1)),
    ];
  }, [width, height, left, above]);
}
