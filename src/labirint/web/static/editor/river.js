// A river is drawn from its source, and always ends in its mouth.
import { partOf } from "../games/parts.js";
import { facing, SIDES } from "../map/cells.js";
import { cellsOf, keepCells, setWalls } from "./edits.js";

/** @typedef {import("../map/cells.js").Draft} Draft */
/** @typedef {{land: Draft, cells: string[], into?: string}} Course the draft without this river, the river's cells from its source, and the water that it joins */

/** @param {Draft} draft */
const mouthOf = (draft) => partOf(draft.game, "editor").mouth;

/** @param {Draft} draft */
const merges = (draft) => partOf(draft.game, "editor").riversMerge;

/** @param {Draft} draft @param {string} cell */
export const isWater = (draft, cell) => ["river", mouthOf(draft)].includes(draft.marks[cell]);

/** @param {Draft} draft @param {string} from @param {string} to */
const sideBetween = (draft, from, to) => SIDES.find((side) => facing(draft, from, side)?.cell === to);

/** @param {Draft} draft @param {string} cell */
const below = (draft, cell) => draft.flows[cell] && facing(draft, cell, draft.flows[cell])?.cell;

/** The water that leads to the cell, from its source. @param {Draft} draft @param {string} cell */
function upstreamOf(draft, cell) {
  const cells = new Set([cell]);
  for (const lower of cells) {
    const upper = Object.keys(draft.flows).find((other) => below(draft, other) === lower);
    if (upper) cells.add(upper);
  }
  return [...cells].reverse();
}

/** @param {Draft} draft @param {string} cell */
function downstreamOf(draft, cell) {
  const cells = new Set([cell]);
  for (const upper of cells) {
    const lower = below(draft, upper);
    if (lower && isWater(draft, lower)) cells.add(lower);
  }
  return [...cells];
}

/**
 * On water, the river is drawn anew from there; beside a mouth, it is carried on; elsewhere, a new one begins.
 * @param {Draft} draft @param {string} cell
 * @param {number} [longest] with a limit there is one river only, so a new one replaces the old
 * @returns {Course}
 */
export function beginCourse(draft, cell, longest) {
  const mouth = !merges(draft) && cellsOf(draft, mouthOf(draft)).find((end) => sideBetween(draft, end, cell));
  const from = isWater(draft, cell) ? cell : mouth;
  if (!from) {
    const land = longest ? keepCells(draft, (other) => !isWater(draft, other)) : draft;
    return draft.marks[cell] ? { land: draft, cells: [] } : { land, cells: [cell] };
  }
  const cells = upstreamOf(draft, from);
  const old = new Set([...cells, ...downstreamOf(draft, from)]);
  // What another river flows into is that river's too.
  for (const other of Object.keys(draft.flows).filter((upper) => !old.has(upper)))
    for (const shared of downstreamOf(draft, other))
      if (merges(draft) && !cells.includes(shared)) old.delete(shared);
  return flowOn({ land: keepCells(draft, (other) => !old.has(other)), cells }, cell, longest);
}

/** One cell further, or back to where the stroke has returned. @param {Course} course @param {string} cell @returns {Course} */
export function flowOn(course, cell, longest = Number.POSITIVE_INFINITY) {
  const { land, cells } = course;
  if (cell === cells.at(-2)) return { land, cells: cells.slice(0, -1) };
  const last = cells.at(-1);
  if (last && merges(land) && isWater(land, cell) && sideBetween(land, last, cell))
    return { land, cells, into: cell };
  const isFree = !land.marks[cell] && !cells.includes(cell) && cells.length < longest;
  return last && isFree && sideBetween(land, last, cell) ? { land, cells: [...cells, cell] } : course;
}

/** Walls across the flow are opened. @param {Course} course */
export function withRiver({ land, cells, into }) {
  const course = into ? [...cells, into] : cells;
  /** @type {[string, string][]} */
  const flows = course
    .slice(0, -1)
    .map((cell, index) => [cell, sideBetween(land, cell, course[index + 1]) ?? ""]);
  const marks = cells.map((cell, index) => [cell, index < flows.length ? "river" : mouthOf(land)]);
  const wet = {
    ...land,
    marks: { ...land.marks, ...Object.fromEntries(marks) },
    flows: { ...land.flows, ...Object.fromEntries(flows) },
  };
  return setWalls(wet, flows, false);
}
