// Changes to a draft. Each gives a new draft and leaves the old one for undo. Whether it is any good is the server's to say.
import { cellAt, facing, hasWall, placeOf, SIDES } from "../map/cells.js";

/** @typedef {import("../map/cells.js").Draft} Draft @typedef {import("../map/cells.js").Heap} Heap */
/** @typedef {"cells" | "things" | "beasts" | "starts"} List */

/** @type {List[]} */
const LISTS = ["cells", "things", "beasts", "starts"];

/** @param {Draft} draft @param {List} list @returns {{at: string}[]} */
const entriesOf = (draft, list) => draft[list] ?? [];

/** @param {Record<string, string>} table @param {(cell: string) => boolean} keeps */
const only = (table, keeps) => Object.fromEntries(Object.entries(table).filter(([cell]) => keeps(cell)));

/** An edge that is not glued, and a rock's side, stay walls. @param {Draft} draft @param {[string, string][]} sides @param {boolean} stands */
export function setWalls(draft, sides, stands) {
  const walls = { ...draft.walls };
  let changed = false;
  for (const [cell, side] of sides) {
    const far = facing(draft, cell, side);
    if (!far || hasWall(draft, cell, side) === stands) continue;
    if (!stands && [cell, far.cell].some((one) => draft.marks[one] === "rock")) continue;
    for (const one of [{ cell, side }, far]) {
      walls[one.cell] = (walls[one.cell] ?? "").replace(one.side, "") + (stands ? one.side : "");
    }
    changed = true;
  }
  return changed ? { ...draft, walls } : draft;
}

/** @param {Draft} draft @param {string} cell @param {string} side */
export const toggleWall = (draft, cell, side) => setWalls(draft, [[cell, side]], !hasWall(draft, cell, side));

/** @param {string} cell @returns {[string, string][]} */
const sidesOf = (cell) => SIDES.map((side) => [cell, side]);

/** @param {Draft} draft @param {string} mark */
export const cellsOf = (draft, mark) => Object.keys(draft.marks).filter((cell) => draft.marks[cell] === mark);

/** @param {Draft} draft @param {string} cell */
export function isEmpty(draft, cell) {
  return !draft.marks[cell] && LISTS.every((list) => entriesOf(draft, list).every(({ at }) => at !== cell));
}

/** @param {Draft} draft @param {(cell: string) => boolean} keeps @returns {Draft} */
export function keepCells(draft, keeps) {
  const lists = LISTS.filter((list) => draft[list]).map((list) => [
    list,
    entriesOf(draft, list).filter(({ at }) => keeps(at)),
  ]);
  return {
    ...draft,
    marks: only(draft.marks, keeps),
    flows: only(draft.flows, keeps),
    ...Object.fromEntries(lists),
  };
}

/** The cell, or every cell of the depot that it is part of. @param {Draft} draft @param {string} cell */
function wholeOf(draft, cell) {
  const whole = new Set([cell]);
  for (const part of draft.marks[cell] === "depot" ? whole : []) {
    for (const side of SIDES) {
      const next = facing(draft, part, side)?.cell;
      if (next && draft.marks[next] === "depot") whole.add(next);
    }
  }
  return whole;
}

/** A rock or a room takes its walls with it. @param {Draft} draft @param {string} cell */
export function clearCell(draft, cell) {
  if (isEmpty(draft, cell)) return draft;
  const whole = wholeOf(draft, cell);
  const cleared = keepCells(draft, (other) => !whole.has(other));
  return ["rock", "room"].includes(draft.marks[cell]) ? setWalls(cleared, sidesOf(cell), false) : cleared;
}

/** A rock or a room comes with its walls, and a depot as a block of four. @param {Draft} draft @param {string} cell @param {string} mark @returns {Draft} */
export function putMark(draft, cell, mark) {
  const cells = mark === "depot" ? blockAt(draft, cell) : [cell];
  const cleared = cells.reduce(clearCell, draft);
  const marked = {
    ...cleared,
    marks: { ...cleared.marks, ...Object.fromEntries(cells.map((one) => [one, mark])) },
  };
  if (mark === "rock" || mark === "room") return setWalls(marked, sidesOf(cell), true);
  const inside = cells
    .flatMap(sidesOf)
    .filter(([one, side]) => cells.includes(facing(draft, one, side)?.cell ?? ""));
  return setWalls(marked, inside, false);
}

/** @param {Draft} draft @param {string} cell */
function blockAt(draft, cell) {
  const place = placeOf(cell);
  const [x, y] = [Math.min(place.x, draft.width - 2), Math.min(place.y, draft.height - 2)];
  return [0, 1, 2, 3].flatMap((part) => cellAt(draft, { x: x + (part % 2), y: y + (part >> 1) }) ?? []);
}

/** Nothing moves onto something else. @param {Draft} draft @param {string} from @param {string} to @returns {Draft} */
export function moveContents(draft, from, to) {
  const mark = draft.marks[from];
  const lifted = clearCell(draft, from);
  const landing = mark === "depot" ? blockAt(draft, to) : [to];
  if (from === to || !landing.every((cell) => isEmpty(lifted, cell))) return draft;
  const lists = LISTS.filter((list) => draft[list]).map((list) => [
    list,
    entriesOf(draft, list).map((entry) => (entry.at === from ? { ...entry, at: to } : entry)),
  ]);
  return { ...(mark ? putMark(lifted, to, mark) : lifted), ...Object.fromEntries(lists) };
}

/** @param {Draft} draft @param {List} list @param {{at: string} & Record<string, unknown>} entry @returns {Draft} */
export function addEntry(draft, list, entry) {
  return { ...draft, [list]: [...entriesOf(draft, list), entry] };
}

/** With no changes, the entry is removed. @param {Draft} draft @param {List} list @param {object} entry @param {object} [changes] @returns {Draft} */
export function changeEntry(draft, list, entry, changes) {
  const changed = changes ? [{ ...entry, ...changes }] : [];
  return {
    ...draft,
    [list]: entriesOf(draft, list).flatMap((other) => (other === entry ? changed : [other])),
  };
}

/** Changes the cell's one entry in a list, and adds it if there is none. @param {Draft} draft @param {List} list @param {string} at @param {object} changes */
export function changeAt(draft, list, at, changes) {
  const entry = entriesOf(draft, list).find((other) => other.at === at);
  return entry ? changeEntry(draft, list, entry, changes) : addEntry(draft, list, { at, ...changes });
}

/** @param {Draft} draft @param {string} cell @returns {Required<Heap>} */
export function heapAt(draft, cell) {
  const { arrows = 0, axes = 0, rings = [] } = draft.things?.find(({ at }) => at === cell) ?? {};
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

/**
 * Another size or surface, with what still fits. The old edges lose their walls; the server gives the new ones theirs.
 * @param {Draft} draft @param {Pick<Draft, "width" | "height" | "surface" | "shift">} shape @returns {Draft}
 */
export function reshape(draft, shape) {
  const fits = (/** @type {string} */ cell) => cellAt(shape, placeOf(cell)) !== null;
  const flat = { ...draft, seams: [] };
  const walls = Object.entries(only(draft.walls, fits)).map(([cell, sides]) => [
    cell,
    [...sides].filter((side) => facing(flat, cell, side)).join(""),
  ]);
  return { ...keepCells(draft, fits), ...shape, walls: Object.fromEntries(walls) };
}
