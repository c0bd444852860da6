// What each pencil tool makes of a tap or a stroke.
import { keyOf, nearestCell } from "./geometry.js";
import { lineAt, markAt } from "./layer.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./layer.js").Edit} Edit
 * @typedef {import("./layer.js").Mark} Mark
 * @typedef {object} Page
 * @property {import("./layer.js").Pencil} pencil
 * @property {(point: Point) => import("./layer.js").Spot} spotOf
 */

// In cells. A fast stroke comes as a few far points, and is filled in.
const STROKE_STEP = 0.1;
const ERASER_REACH = 0.36;

/** The middle of the nearest side. @param {Point} point */
function nearestSide(point) {
  const { x, y } = nearestCell(point);
  const [right, down] = [point.x - x, point.y - y];
  const half = (/** @type {number} */ offset) => (offset < 0 ? -0.5 : 0.5);
  return Math.abs(right) > Math.abs(down) ? { x: x + half(right), y } : { x, y: y + half(down) };
}

/** @param {Point[]} stroke */
function filledIn(stroke) {
  return stroke.flatMap((to, index) => {
    const from = stroke[index - 1] ?? to;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP) || 1;
    return Array.from({ length: count }, (_, step) => {
      const share = (step + 1) / count;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    });
  });
}

/** The middles of the sides that a stroke follows: from corner to corner with a `shift` of a half, or crosses with 0.
 * @param {Point[]} stroke @param {number} shift */
function sidesOf(stroke, shift) {
  const stops = filledIn(stroke).map(({ x, y }) => nearestCell({ x: x - shift, y: y - shift }));
  /** @type {Map<string, Point>} */
  const middles = new Map();
  let { x, y } = stops[0];
  for (const stop of stops) {
    while (x !== stop.x || y !== stop.y) {
      const [right, down] = x === stop.x ? [0, Math.sign(stop.y - y)] : [Math.sign(stop.x - x), 0];
      const middle = { x: x + right / 2 + shift, y: y + down / 2 + shift };
      middles.set(keyOf(middle), middle);
      [x, y] = [x + right, y + down];
    }
  }
  return [...middles.values()];
}

/** A tap draws a line or takes it back; a stroke only draws. @param {Page} page @param {string} kind @param {Point[]} stroke @returns {Edit | null} */
export function lineEdit({ spotOf, pencil }, kind, stroke) {
  const isTap = stroke.length === 1;
  const middles = isTap ? [nearestSide(stroke[0])] : sidesOf(stroke, kind === "wall" ? 0.5 : 0);
  const lying = (/** @type {Point} */ middle) => pencil.lines.get(keyOf(middle))?.entries ?? [];
  const fresh = middles.filter((middle) => !lying(middle).some((line) => line.kind === kind));
  if (!fresh.length) return isTap ? { remove: { lines: lying(middles[0]) } } : null;
  return {
    remove: { lines: fresh.flatMap(lying) },
    add: { lines: fresh.map((middle) => lineAt(spotOf(middle), kind)) },
  };
}

/** @param {Page} page @param {Point[]} stroke @returns {Edit | null} */
export function erasure({ pencil }, stroke) {
  const points = filledIn(stroke);
  /** @template T @param {Map<string, {at: Point, entries: T[]}>} drawn @param {(point: Point) => Point} nearest */
  const touched = (drawn, nearest) => {
    const entries = points.flatMap((point) => {
      const at = nearest(point);
      const isNear = Math.hypot(at.x - point.x, at.y - point.y) <= ERASER_REACH;
      return (isNear && drawn.get(keyOf(at))?.entries) || [];
    });
    return [...new Set(entries)];
  };
  const remove = { lines: touched(pencil.lines, nearestSide), marks: touched(pencil.marks, nearestCell) };
  return remove.lines.length || remove.marks.length ? { remove } : null;
}

/** A cell's marks, or a blank one to fill in. Each stays on the scrap that it is on. @param {Page} page @param {Point} cell @returns {Mark[]} */
function marksOf({ spotOf, pencil }, cell) {
  const { entries } = markAt(pencil, cell);
  return entries.length ? entries : [{ ...spotOf(cell), icon: null, note: "" }];
}

/** @param {Mark[]} marks @param {(mark: Mark, index: number) => Mark} change @returns {Edit} */
export function markEdit(marks, change) {
  const isWritten = (/** @type {Mark} */ { icon, note }) => icon || note;
  return { remove: { marks: marks.filter(isWritten) }, add: { marks: marks.map(change).filter(isWritten) } };
}

/** A tap draws an icon or takes it back. @param {Page} page @param {Point} cell @param {string} icon */
export function iconEdit(page, cell, icon) {
  const isThere = markAt(page.pencil, cell).icon === icon;
  const marks = marksOf(page, cell);
  const holder = marks.findLast((mark) => mark.icon) ?? marks.at(-1);
  return markEdit(marks, (mark) => ({ ...mark, icon: mark === holder && !isThere ? icon : null }));
}

/** The marks whose notes a tap opens: several, where merged scraps or two devices each wrote one. @param {Page} page @param {Point} cell */
export function notesOf(page, cell) {
  const marks = marksOf(page, cell);
  return marks.some(({ note }) => note) ? marks.filter(({ note }) => note) : marks.slice(-1);
}
