// The arrows, axes and rings in a draft's cell.
import { changeAt } from "../../editor/edits.js";

/** @typedef {import("../parts.js").Draft} Draft @typedef {{arrows?: number, axes?: number, rings?: string[]}} Heap */

/** @param {Draft} draft @param {string} cell @returns {Required<Heap>} */
export function heapAt(draft, cell) {
  const { arrows = 0, axes = 0, rings = [] } = draft.things?.find(({ at }) => at === cell) ?? { at: cell };
  return { arrows, axes, rings };
}

/** @param {Draft} draft @param {string} cell @param {Heap} changes @returns {Draft} */
export function changeHeap(draft, cell, changes) {
  const changed = changeAt(draft, "things", cell, changes);
  return {
    ...changed,
    things: changed.things?.filter(({ arrows, axes, rings }) => arrows || axes || rings?.length),
  };
}
