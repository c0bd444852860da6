// The player's own layer, and edits to it.
import { carry, DIRECTIONS, inverse, keyOf, toward } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./sheets.js").Sheet} Sheet
 * @typedef {Point & {scrap: number}} Spot
 * @typedef {Spot & {onto: number, compass: string}} Merge
 * @typedef {Spot & {to_x: number, to_y: number, compass: string}} Same
 * @typedef {Spot & {side: string, kind: string}} Line
 * @typedef {Spot & {icon: string | null, note: string}} Mark
 * @typedef {{merges: Merge[], same: Same[], lines: Line[], marks: Mark[]}} Entries
 * @typedef {Entries & {paper: boolean}} Layer
 * @typedef {{add?: Partial<Entries>, remove?: Partial<Entries>, paper?: boolean}} Edit
 * @typedef {object} Pencil What is pencilled on one sheet, by the place of its middle there.
 * @property {Map<string, {at: Point, entries: Line[]}>} lines
 * @property {Map<string, {at: Point, entries: Mark[]}>} marks
 */

export const MAX_NOTE = 200;
// In cells: less than one, so that knowing of a cell counts for more than standing beside it.
const UNVISITED = 0.25;
/** @type {Layer} */
export const EMPTY_LAYER = { paper: false, merges: [], same: [], lines: [], marks: [] };

/** @param {object} entry */
const identity = (entry) => JSON.stringify(entry, Object.keys(entry).sort());

/** @template {Spot} T @param {T[]} entries @param {T[]} [removed] @param {T[]} [added] */
function changed(entries, removed = [], added = []) {
  if (!removed.length && !added.length) return entries;
  const named = [...removed, ...added];
  const [places, gone] = [new Set(named.map(keyOf)), new Set(named.map(identity))];
  return [...entries.filter((entry) => !places.has(keyOf(entry)) || !gone.has(identity(entry))), ...added];
}

/** @param {Layer} layer @param {Edit} edit @returns {Layer} */
export function edited(layer, { add, remove, paper }) {
  return {
    paper: paper ?? layer.paper,
    merges: changed(layer.merges, remove?.merges, add?.merges),
    same: changed(layer.same, remove?.same, add?.same),
    lines: changed(layer.lines, remove?.lines, add?.lines),
    marks: changed(layer.marks, remove?.marks, add?.marks),
  };
}

/** @param {Edit} edit @returns {Edit} */
export function opposite({ add, remove }) {
  return { add: remove, remove: add };
}

/** Whether the server must draw again after an edit. @param {Edit} edit */
export function changesSheets({ add, remove }) {
  return [add?.merges, add?.same, remove?.merges, remove?.same].some((entries) => entries?.length);
}

/** @param {Layer} layer @param {Sheet} sheet @returns {Pencil} */
export function pencilOn(layer, sheet) {
  const members = new Map(sheet.members.map((member) => [member.scrap, member]));
  /** @template {Spot} T @param {T[]} entries @param {(entry: T) => Point} middle */
  const byPlace = (entries, middle) => {
    /** @type {Map<string, {at: Point, entries: T[]}>} */
    const places = new Map();
    for (const entry of entries) {
      const member = members.get(entry.scrap);
      if (!member) continue;
      const at = carry(member, middle(entry));
      places.set(keyOf(at), { at, entries: [...(places.get(keyOf(at))?.entries ?? []), entry] });
    }
    return places;
  };
  return {
    lines: byPlace(layer.lines, (line) => toward(line, DIRECTIONS.indexOf(line.side), 0.5)),
    marks: byPlace(layer.marks, (mark) => mark),
  };
}

/** A cell's icon and note, of all its marks. @param {Pencil} pencil @param {Point} cell */
export function markAt(pencil, cell) {
  const entries = pencil.marks.get(keyOf(cell))?.entries ?? [];
  const icon = entries.findLast((mark) => mark.icon)?.icon ?? null;
  return { entries, icon, note: entries.flatMap((mark) => mark.note || []).join("; ") };
}

/**
 * The scrap of a merged sheet that keeps what is drawn at a point: the latest that stood on its cell, or else
 * knew of it, or else came nearest.
 * @param {Sheet} sheet @param {Sheet[]} scraps @param {Point} point a cell, or the middle of a side
 */
export function ownerOf({ members }, scraps, point) {
  if (members.length === 1) return members[0];
  const owners = members.map((member) => {
    const { x, y } = carry(inverse(member), point);
    let remoteness = Infinity;
    for (const cell of scraps[member.scrap].cells.values())
      remoteness = Math.min(remoteness, Math.hypot(cell.x - x, cell.y - y) + (cell.visits ? 0 : UNVISITED));
    return { member, remoteness };
  });
  return owners.reduce((best, owner) => (owner.remoteness <= best.remoteness ? owner : best)).member;
}

/** A point of a sheet, on the scrap that keeps it. @param {Sheet} sheet @param {Sheet[]} scraps @param {Point} point @returns {Spot} */
export function spotOf(sheet, scraps, point) {
  const owner = ownerOf(sheet, scraps, point);
  return { scrap: owner.scrap, ...carry(inverse(owner), point) };
}

/** The line whose middle is at a spot between two cells. @param {Spot} middle @param {string} kind @returns {Line} */
export function lineAt({ scrap, x, y }, kind) {
  return { scrap, x: Math.floor(x), y: Math.floor(y), side: Number.isInteger(x) ? "S" : "E", kind };
}

/** How many pages there are in a notebook kept on paper. @param {Layer} layer */
export function pagesUsed({ lines, marks }) {
  return [...lines, ...marks].reduce((most, { scrap }) => Math.max(most, scrap + 1), 1);
}
