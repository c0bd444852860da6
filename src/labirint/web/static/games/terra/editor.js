import { t } from "../../app/words.js";
import { changeAt, changeEntry, putMark, setWalls, toggleWall } from "../../editor/edits.js";
import { mark, river, START } from "../../editor/tools.js";
import { hasWall } from "../../map/cells.js";
import { NumberField } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { gapsOf, hiddenExitsOf, outerSides, PITS } from "./map.js";

/** @typedef {import("../parts.js").Draft} Draft @typedef {import("../../editor/tools.js").Tool} Tool */

/** @param {Draft} draft @param {string} cell */
const heapAt = (draft, cell) => ({
  bullets: 0,
  grenades: 0,
  treasures: /** @type {string[]} */ ([]),
  ...draft.things?.find(({ at }) => at === cell),
});

/** @param {"true" | "false"} kind @returns {Tool} */
const treasure = (kind) => ({
  name: `gem-${kind}`,
  hint: "place",
  isOnly: kind === "true",
  cells: (draft) =>
    (draft.things ?? []).filter(({ treasures }) => treasures?.includes(kind)).map(({ at }) => at),
  wants: (wanted) => wanted[kind],
  put(draft, cell, moves) {
    if (draft.marks[cell]) return draft;
    const old = moves && draft.things?.find(({ treasures }) => treasures?.includes(kind));
    const rest = old && { treasures: old.treasures.filter((/** @type {string} */ one) => one !== kind) };
    const lifted = old && rest ? changeEntry(draft, "things", old, rest) : draft;
    return changeAt(lifted, "things", cell, { treasures: [...heapAt(lifted, cell).treasures, kind] });
  },
});

/** @type {Tool} */
const PIT = {
  name: PITS[0],
  hint: "terra-pit",
  cells: ({ marks }) => Object.keys(marks).filter((cell) => PITS.includes(marks[cell])),
  put(draft, cell) {
    const free = PITS.find((pit) => !Object.values(draft.marks).includes(pit));
    return free ? putMark(draft, cell, free) : draft;
  },
};

/** @type {Tool} */
const OPEN_EXIT = {
  name: "open-exit",
  hint: "terra-exit",
  cells: (draft) => gapsOf(draft).map(({ at }) => at),
  putOnEdge: toggleWall,
};

/** @type {Tool} */
const HIDDEN_EXIT = {
  name: "hidden-exit",
  hint: "terra-exit",
  cells: (draft) => hiddenExitsOf(draft).map(({ at }) => at),
  putOnEdge(draft, at, side) {
    const others = hiddenExitsOf(draft).filter((exit) => exit.at !== at || exit.side !== side);
    const isNew = others.length === hiddenExitsOf(draft).length;
    return {
      ...setWalls(draft, [[at, side]], true),
      hidden_exits: isNew ? [...others, { at, side }] : others,
    };
  },
};

/** A hidden exit goes with its wall, and an empty heap is none. @param {Draft} draft @returns {Draft} */
const tidied = (draft) => ({
  ...draft,
  hidden_exits: hiddenExitsOf(draft).filter(({ at, side }) => hasWall(draft, at, side)),
  things: draft.things?.filter(
    ({ bullets, grenades, treasures }) => bullets || grenades || treasures?.length,
  ),
});

/** @type {Partial<import("../parts.js").Parts["editor"]>} */
const PART = {
  tools: [
    mark("hospital"),
    mark("armory"),
    PIT,
    river("delta"),
    treasure("true"),
    treasure("false"),
    OPEN_EXIT,
    HIDDEN_EXIT,
    START,
  ],
  mouth: "delta",
  riversMerge: true,
  hasGaps: true,
  isInspected: () => true,
  Settings: ({ draft, cell, onChange }) => html`<div class="editor-fields pairs">
    ${
      /** @type {const} */ (["bullets", "grenades"]).map(
        (pile) => html`<${NumberField} label=${t(`paper-${pile}`)} value=${heapAt(draft, cell)[pile]}
          onChange=${(/** @type {number} */ count) => onChange(changeAt(draft, "things", cell, { [pile]: count }), `${cell} ${pile}`)} />`,
      )
    }
  </div>`,
  changed: tidied,
  // The new outer wall is whole, but for the exits that are still on it.
  reshaped(draft, before) {
    const isAmong =
      (/** @type {import("./map.js").Exit[]} */ exits) => (/** @type {import("./map.js").Exit} */ one) =>
        exits.some(({ at, side }) => at === one.at && side === one.side);
    const walls = outerSides(draft).filter((side) => !isAmong(gapsOf(before))(side));
    const walled = setWalls(
      draft,
      walls.map(({ at, side }) => [at, side]),
      true,
    );
    return { ...walled, hidden_exits: hiddenExitsOf(before).filter(isAmong(walls)) };
  },
  isLenient: ({ playable }) => playable,
};

export default PART;
