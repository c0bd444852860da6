// Changes to a draft. Each gives a new draft and leaves the old one for undo. Whether it is any good is the server's to say.
import { partOf } from "../games/parts.js";
import { cellAt, facing, hasWall, placeOf, SIDES, toward } from "../map/cells.js";

/** @typedef {import("../map/cells.js").Draft} Draft */
/** @typedef {"cells" | "things" | "beasts" | "starts"} List */

/** @type {List[]} */
const LISTS = ["cells", "things", "beasts", "starts"];

/** @param {Draft} draft @param {List} list @returns {{at: string}[]} */
const entriesOf = (draft, list) => draft[list] ?? [];

/** @param {Record<string, string>} table @param {(cell: string) => boolean} keeps */
const only = (table, keeps) => Object.fromEntries(Object.entries(table).filter(([cell]) => keeps(cell)));

/** @param {Draft} draft @param {"boxed" | "solid" | "blocks"} kind @param {string} mark */
const isOfKind = (draft, kind, mark) => partOf(draft.game, "editor")[kind].includes(mark);

/** Whether the cell has what comes with four walls. @param {Draft} draft @param {string} cell */
const isBoxed = (draft, cell) => isOfKind(draft, "boxed", draft.marks[cell]);

/** One name for a wall, from whichever side it is seen. @param {Draft} draft @param {[string, string]} side */
function wallName(draft, [cell, side]) {
  const far = facing(draft, cell, side) ?? { cell, side };
  return [cell + side, far.cell + far.side].sort()[0];
}

/** A solid mark's side stays a wall, and so does an edge that is not glued, unless it may have gaps. @param {Draft} draft @param {[string, string][]} sides @param {boolean} stands */
export function setWalls(draft, sides, stands) {
  const walls = { ...draft.walls };
  const brought = new Set(draft.brought);
  let changed = false;
  for (const [cell, side] of sides) {
    const far = facing(draft, cell, side);
    const both = [{ cell, side }, ...(far ? [far] : [])];
    if (!far && !partOf(draft.game, "editor").hasGaps) continue;
    if (!stands && both.some((one) => isOfKind(draft, "solid", draft.marks[one.cell]))) continue;
    // A wall that is drawn over a mark's becomes the player's own.
    if (!brought.delete(wallName(draft, [cell, side])) && hasWall(draft, cell, side) === stands) continue;
    for (const one of both) {
      walls[one.cell] = (walls[one.cell] ?? "").replace(one.side, "") + (stands ? one.side : "");
    }
    changed = true;
  }
  return changed ? { ...draft, walls, brought: [...brought] } : draft;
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

/** The cell, or every cell of the block that it is part of. Blocks may touch. @param {Draft} draft @param {string} cell */
function wholeOf(draft, cell) {
  if (!isOfKind(draft, "blocks", draft.marks[cell])) return [cell];
  const inReadingOrder = cellsOf(draft, draft.marks[cell]).sort(
    (one, other) => placeOf(one).y - placeOf(other).y || placeOf(one).x - placeOf(other).x,
  );
  const left = new Set(inReadingOrder);
  for (const corner of left) {
    const block = blockAt(draft, corner).filter((part) => left.delete(part));
    if (block.includes(cell)) return block;
  }
  return [cell];
}

/** A map does not say which walls came with its boxed marks: those, then, that carry on no other wall. @param {Draft} draft @returns {Draft} */
export function withBroughtWalls(draft) {
  /** @param {string | null} cell @param {string} side */
  const isDrawn = (cell, side) =>
    cell &&
    hasWall(draft, cell, side) &&
    ![cell, facing(draft, cell, side)?.cell ?? cell].some((one) => isBoxed(draft, one));
  /** @param {[string, string]} wall */
  const carriesOn = ([cell, side]) =>
    [...("NS".includes(side) ? "EW" : "NS")].some((way) =>
      isDrawn(cellAt(draft, toward(placeOf(cell), way)), side),
    );
  const sides = Object.keys(draft.marks)
    .filter((cell) => isBoxed(draft, cell))
    .flatMap(sidesOf);
  return { ...draft, brought: sides.filter((side) => !carriesOn(side)).map((side) => wallName(draft, side)) };
}

/** A boxed mark takes with it the walls that it brought. @param {Draft} draft @param {string} cell */
export function clearCell(draft, cell) {
  if (isEmpty(draft, cell)) return draft;
  const whole = wholeOf(draft, cell);
  const cleared = keepCells(draft, (other) => !whole.includes(other));
  const brought = sidesOf(cell).filter(
    (side) =>
      draft.brought?.includes(wallName(draft, side)) &&
      !isBoxed(cleared, facing(draft, ...side)?.cell ?? cell),
  );
  return setWalls(cleared, brought, false);
}

/**
 * A boxed mark comes with its walls, and a block as four cells. Nothing is put on something else.
 * @param {Draft} draft @param {string} cell @param {string} mark @returns {Draft}
 */
export function putMark(draft, cell, mark) {
  const cells = isOfKind(draft, "blocks", mark) ? blockAt(draft, cell) : [cell];
  if (!cells.every((one) => isEmpty(draft, one))) return draft;
  const marked = {
    ...draft,
    marks: { ...draft.marks, ...Object.fromEntries(cells.map((one) => [one, mark])) },
  };
  if (isBoxed(marked, cell)) {
    const open = sidesOf(cell).filter((side) => !hasWall(draft, ...side));
    const boxed = setWalls(marked, open, true);
    return { ...boxed, brought: [...(boxed.brought ?? []), ...open.map((side) => wallName(draft, side))] };
  }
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
  const landing = isOfKind(draft, "blocks", mark) ? blockAt(draft, to) : [to];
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

/**
 * Another size or surface, with what still fits. A wall on a glued edge moves with that edge.
 * Each is kept on one side only, since the edges may now meet otherwise; the server adds the other, and the borders.
 * @param {Draft} draft @param {Pick<Draft, "width" | "height" | "surface" | "shift">} shape @returns {Draft}
 */
export function reshape(draft, shape) {
  const fits = (/** @type {string} */ cell) => cellAt(shape, placeOf(cell)) !== null;
  const flat = { ...draft, seams: [] };
  const walls = only(draft.walls, fits);
  for (const [cell, sides] of Object.entries(walls)) {
    walls[cell] = [...sides].filter((side) => facing(flat, cell, side)).join("");
  }
  /** @param {string} cell @param {string} side */
  const onNewEdge = (cell, side) => {
    const { x, y } = placeOf(cell);
    const moved = cellAt(shape, {
      x: side === "E" ? shape.width - 1 : x,
      y: side === "S" ? shape.height - 1 : y,
    });
    return moved && { cell: moved, side };
  };
  for (const { one, other } of draft.seams) {
    for (const [index, near] of one.cells.entries()) {
      const isDrawn =
        hasWall(draft, near, one.side) && !draft.brought?.includes(wallName(draft, [near, one.side]));
      const wall = isDrawn && (onNewEdge(near, one.side) ?? onNewEdge(other.cells[index], other.side));
      if (wall) walls[wall.cell] = (walls[wall.cell] ?? "") + wall.side;
    }
  }
  return partOf(draft.game, "editor").reshaped({ ...keepCells(draft, fits), ...shape, walls }, draft);
}
