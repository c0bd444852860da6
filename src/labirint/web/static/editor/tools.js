// The palette: what each tool puts in a cell, and how many of those a draft has.
import { capitalised, hasWords, t } from "../app/words.js";
import { addEntry, cellsOf, changeEntry, changeHeap, heapAt, moveContents, putMark } from "./edits.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {Record<string, number>} Wanted how many cells or pieces of each kind the map should have
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} icon
 * @property {string} hint the end of its hint's message id
 * @property {string} [ink] the class of its colour, if not the icon's own
 * @property {(draft: Draft) => string[]} [cells] where the draft has it, a cell for each piece
 * @property {(wanted: Wanted) => number | undefined} [wants]
 * @property {number} [unit] cells to a piece
 * @property {(draft: Draft, cell: string, moves: boolean) => Draft} [put] `moves` brings the one that is there already
 */

/** @param {string} name @param {Partial<Tool>} [more] @returns {Tool} */
const mark = (name, more) => ({
  name,
  icon: name,
  hint: "place",
  cells: (draft) => cellsOf(draft, name),
  put(draft, cell, moves) {
    const old = moves && cellsOf(draft, name)[0];
    return old ? moveContents(draft, old, cell) : putMark(draft, cell, name);
  },
  ...more,
});

/** @param {string} kind @returns {Tool} */
const beast = (kind) => ({
  name: kind,
  icon: kind,
  hint: "place",
  cells: (draft) => (draft.beasts ?? []).filter((one) => one.kind === kind).map(({ at }) => at),
  put(draft, at, moves) {
    const old = moves && draft.beasts?.find((one) => one.kind === kind);
    return old ? changeEntry(draft, "beasts", old, { at }) : addEntry(draft, "beasts", { at, kind });
  },
});

/** @param {string} name @param {"arrows" | "axes"} pile @returns {Tool} */
const weapon = (name, pile) => ({
  name,
  icon: name,
  hint: "pile",
  cells: (draft) => (draft.things ?? []).flatMap((heap) => Array(heap[pile] ?? 0).fill(heap.at)),
  put: (draft, cell) => changeHeap(draft, cell, { [pile]: heapAt(draft, cell)[pile] + 1 }),
});

/** @param {string} name @returns {Tool} */
const ring = (name) => ({
  name,
  icon: "ring",
  ink: name === "false" ? "ink-false" : undefined,
  hint: "place",
  cells: (draft) =>
    (draft.things ?? []).flatMap(({ at, rings = [] }) => rings.filter((one) => one === name).map(() => at)),
  put: (draft, cell) => changeHeap(draft, cell, { rings: [...heapAt(draft, cell).rings, name] }),
});

/** @type {Tool[]} */
const PENS = [
  { name: "hand", icon: "hand", hint: "hand" },
  { name: "wall", icon: "pencil", hint: "wall" },
  { name: "eraser", icon: "eraser", hint: "eraser" },
];

/** @type {Record<string, Tool[]>} */
export const TOOLS = {
  treasure: [
    ...PENS,
    mark("entrance"),
    mark("exit"),
    {
      name: "river",
      icon: "river",
      hint: "river",
      cells: (draft) => [...cellsOf(draft, "river"), ...cellsOf(draft, "mouth")],
      wants: (wanted) => wanted.river + wanted.mouth,
    },
    mark("room", { hint: "room" }),
    mark("depot", { hint: "depot", unit: 4 }),
    ...["chest", "bonus", "aid", "monster", "pit", "stakes"].map((name) => mark(name)),
  ],
  ring: [
    ...PENS,
    mark("orodruin"),
    mark("volcano"),
    mark("rock", { hint: "rock" }),
    ring("true"),
    ring("false"),
    weapon("axe", "axes"),
    weapon("arrow", "arrows"),
    ...["bear", "nazgul", "gollum", "cow"].map(beast),
    {
      name: "start",
      icon: "player",
      hint: "start",
      cells: (draft) => (draft.starts ?? []).map(({ at }) => at),
      put: (draft, at) => addEntry(draft, "starts", { at }),
    },
  ],
};

const ALONE = ["entrance", "exit", "orodruin", "bear"];

/** @param {string} name a tool's or a mark's */
export const wordFor = (name) =>
  t([`editor-tool-${name}`, `name-ring-${name}`].find(hasWords) ?? `name-${name}`);

/** @param {string} name */
export const nameOf = (name) => capitalised(wordFor(name));

/** @param {Tool} tool @param {Draft} draft */
export const placed = (tool, draft) => Math.ceil((tool.cells?.(draft).length ?? 0) / (tool.unit ?? 1));

/** How many pieces the map should have, if it matters. @param {Tool} tool @param {Wanted} wanted */
export function quota(tool, wanted) {
  const count = (tool.wants ? tool.wants(wanted) : wanted[tool.name]) ?? Number.NaN;
  return Number.isNaN(count) ? undefined : count / (tool.unit ?? 1);
}

/** Placing the only one of its kind again moves it. @param {Tool} tool @param {Wanted} wanted @param {boolean} exact */
export const isAlone = (tool, wanted, exact) =>
  ALONE.includes(tool.name) || (exact && quota(tool, wanted) === 1);

/** @param {Tool} tool @param {Draft} draft @param {Wanted} wanted */
export const leftOf = (tool, draft, wanted) => (quota(tool, wanted) ?? 0) - placed(tool, draft);

/** Once a tool has nothing left to place, the next that has. @param {Tool} tool @param {Draft} before @param {Draft} after @param {Wanted} wanted */
export function nextTool(tool, before, after, wanted) {
  if (leftOf(tool, before, wanted) <= 0 || leftOf(tool, after, wanted) > 0) return tool;
  const tools = TOOLS[after.game];
  const onward = [...tools.slice(tools.indexOf(tool)), ...tools];
  return onward.find((other) => leftOf(other, after, wanted) > 0) ?? PENS[1];
}
