import { t } from "../../app/words.js";
import { changeAt } from "../../editor/edits.js";
import { mark, river } from "../../editor/tools.js";
import { NumberField, Select, TextField } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { itemsOf, withItemsAsDealt, withNewItems } from "./items.js";

/** @typedef {import("../parts.js").CellProps} CellProps */

const ITEMS = ["bomb", "ladder", "shield", "lantern", "compass", "thread"];
const USUAL_MONSTER = { lives: 2, moves: 0, bombs: 0 };
const HOLDERS = ["room", "chest", "bonus"];
const LONGEST_NAME = 40;

/** @param {CellProps} props */
function Loot({ draft, cell, onChange }) {
  const holds = itemsOf(draft)[cell] ?? "";
  const options = ITEMS.map((value) => ({ value, label: t(`name-${value}`) }));
  return html`<${Select} label=${t("editor-holds")} value=${holds} options=${options}
    onChange=${(/** @type {string} */ chosen) => onChange(changeAt(draft, "cells", cell, { holds: chosen }))} />`;
}

/** @param {CellProps} props */
function Monster({ draft, cell, onChange }) {
  const monster = { name: "", ...USUAL_MONSTER, ...draft.cells?.find(({ at }) => at === cell) };
  /** @param {string} field */
  const set = (field) => (/** @type {string | number} */ value) =>
    onChange(changeAt(draft, "cells", cell, { [field]: value }), `${cell} ${field}`);
  return html`<${TextField} label=${t("editor-monster-name")} value=${monster.name} maxlength=${LONGEST_NAME} onChange=${set("name")} />
    <div class="editor-fields">
      ${
        /** @type {const} */ (["lives", "moves", "bombs"]).map(
          (field) =>
            html`<${NumberField} label=${t(`editor-monster-${field}`)} value=${monster[field]} onChange=${set(field)} />`,
        )
      }
    </div>`;
}

/** @type {Partial<import("../parts.js").Parts["editor"]>} */
const PART = {
  tools: [
    mark("entrance", { isOnly: true }),
    mark("exit", { isOnly: true }),
    river("mouth"),
    mark("room", { hint: "room" }),
    mark("depot", { hint: "depot", unit: 4 }),
    ...["chest", "bonus", "aid", "monster", "pit", "stakes"].map((name) => mark(name)),
  ],
  boxed: ["room"],
  blocks: ["depot"],
  terms: ["standard", "kids", "any"],
  hasSettings: ({ marks }, cell) => [...HOLDERS, "monster"].includes(marks[cell]),
  Settings(props) {
    const found = props.draft.marks[props.cell];
    return found === "monster"
      ? html`<${Monster} ...${props} />`
      : HOLDERS.includes(found) && html`<${Loot} ...${props} />`;
  },
  itemsOf,
  opened: withItemsAsDealt,
  changed: (draft, check) => withNewItems(draft, check.usual_items),
};

export default PART;
