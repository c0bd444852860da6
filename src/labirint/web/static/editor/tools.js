// The palette: what each tool puts in a cell, and how many of those a draft has.

import { capitalised, hasWords, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { lookOf } from "../map/pieces.js";
import { addEntry, cellsOf, moveContents, putMark } from "./edits.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {Record<string, number>} Wanted how many cells or pieces of each kind the map should have
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} [icon] if it is not the piece of its name
 * @property {string} hint the end of its hint's message id
 * @property {boolean} [isOnly] a map never has two
 * @property {boolean} [isBrush] a drag fills every cell that it passes
 * @property {(draft: Draft) => string[]} [cells] where the draft has it, a cell for each piece
 * @property {(wanted: Wanted) => number | undefined} [wants]
 * @property {(draft: Draft, cell: string, side: string) => Draft} [putOnEdge] for what goes on the outer wall
 * @property {number} [unit] cells to a piece
 * @property {(draft: Draft, cell: string, moves: boolean) => Draft} [put] `moves` brings the one that is there already
 */

/** @param {string} name @param {Partial<Tool>} [more] @returns {Tool} */
export const mark = (name, more) => ({
  name,
  hint: "place",
  cells: (draft) => cellsOf(draft, name),
  put(draft, cell, moves) {
    const old = moves && cellsOf(draft, name)[0];
    return old ? moveContents(draft, old, cell) : putMark(draft, cell, name);
  },
  ...more,
});

/** @param {string} mouth the mark that it ends in @returns {Tool} */
export const river = (mouth) => ({
  name: "river",
  hint: "river",
  cells: (draft) => [...cellsOf(draft, "river"), ...cellsOf(draft, mouth)],
  wants: (wanted) => wanted.river + wanted[mouth],
});

/** @type {Tool} */
export const START = {
  name: "start",
  icon: "player",
  hint: "start",
  cells: (draft) => (draft.starts ?? []).map(({ at }) => at),
  put: (draft, at) => addEntry(draft, "starts", { at }),
};

/** @type {Tool[]} */
const PENS = [
  { name: "hand", icon: "hand", hint: "hand" },
  { name: "wall", icon: "pencil", hint: "wall" },
  { name: "eraser", icon: "eraser", hint: "eraser" },
];

/** @type {Record<string, Tool[]>} */
const palettes = {};

/** @param {string} game */
export function toolsOf(game) {
  palettes[game] ??= [
    ...PENS,
    ...(partOf(game, "editor").tools ?? TRAITS[game].marks.map((name) => mark(name))),
  ];
  return palettes[game];
}

/** @param {string} game @param {string} name a tool's or a mark's */
export const wordFor = (game, name) =>
  t(hasWords(`editor-tool-${name}`) ? `editor-tool-${name}` : lookOf(game, name).words);

/** @param {string} game @param {string} name */
export const nameOf = (game, name) => capitalised(wordFor(game, name));

/** @param {Tool} tool @param {Draft} draft */
export const placed = (tool, draft) => Math.ceil((tool.cells?.(draft).length ?? 0) / (tool.unit ?? 1));

/** How many pieces the map should have, if it matters. @param {Tool} tool @param {Wanted} wanted */
export function quota(tool, wanted) {
  const count = (tool.wants ? tool.wants(wanted) : wanted[tool.name]) ?? Number.NaN;
  return Number.isNaN(count) ? undefined : count / (tool.unit ?? 1);
}

/** Placing the only one of its kind again moves it. @param {Tool} tool @param {Wanted} wanted @param {boolean} exact */
export const isAlone = (tool, wanted, exact) => tool.isOnly || (exact && quota(tool, wanted) === 1);

/** @param {Tool} tool @param {Draft} draft @param {Wanted} wanted */
export const leftOf = (tool, draft, wanted) => (quota(tool, wanted) ?? 0) - placed(tool, draft);

/** Once a tool has nothing left to place, the next that has. @param {Tool} tool @param {Draft} before @param {Draft} after @param {Wanted} wanted */
export function nextTool(tool, before, after, wanted) {
  if (leftOf(tool, before, wanted) <= 0 || leftOf(tool, after, wanted) > 0) return tool;
  const tools = toolsOf(after.game);
  const onward = [...tools.slice(tools.indexOf(tool)), ...tools];
  return onward.find((other) => leftOf(other, after, wanted) > 0) ?? PENS[1];
}
