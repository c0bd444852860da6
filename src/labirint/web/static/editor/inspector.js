// What can be set in the selected cell.

import { t } from "../app/words.js";
import { SIDES } from "../map/cells.js";
import { Button } from "../ui/button.js";
import { NumberField, Select, TextField } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { changeAt, changeEntry, changeHeap, clearCell, heapAt, isEmpty } from "./edits.js";
import { itemsOf } from "./items.js";
import { nameOf } from "./tools.js";

/** @typedef {{draft: import("../map/cells.js").Draft, cell: string, onChange: import("./drafts.js").Change}} CellProps */

const ITEMS = ["bomb", "ladder", "shield", "lantern", "compass", "thread"];
const COMPASSES = ["NE", "ES", "SW", "WN", "NW", "WS", "SE", "EN"];
const USUAL_MONSTER = { lives: 2, moves: 0, bombs: 0 };
const HOLDERS = ["room", "chest", "bonus"];
const LONGEST_NAME = 40;

/** On a phone the inspector is below the screen's edge. @param {{draft: import("../map/cells.js").Draft, cell: string}} props */
export function ToInspector({ draft, cell }) {
  const mark = draft.marks[cell];
  const hasSettings = mark ? [...HOLDERS, "monster"].includes(mark) : !isEmpty(draft, cell);
  const show = () => document.querySelector(".editor-inspector")?.scrollIntoView({ block: "nearest" });
  return hasSettings && html`<${Button} class="editor-to-cell" onClick=${show}>${t("editor-set-up")}<//>`;
}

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

/** @param {CellProps} props */
function Things({ draft, cell, onChange }) {
  const { arrows, axes, rings } = heapAt(draft, cell);
  /** @param {string} name @param {number} count @param {(count: number) => import("../map/cells.js").Heap} heap */
  const field = (name, count, heap) =>
    html`<${NumberField} label=${t(`editor-pile-${name}`)} value=${count}
      onChange=${(/** @type {number} */ value) => onChange(changeHeap(draft, cell, heap(value)), `${cell} ${name}`)} />`;
  /** @param {string} kind */
  const ringField = (kind) =>
    field(kind, rings.filter((ring) => ring === kind).length, (count) => ({
      rings: [...rings.filter((ring) => ring !== kind), ...Array(count).fill(kind)],
    }));
  return html`<div class="editor-fields pairs">
    ${field("arrows", arrows, (count) => ({ arrows: count }))}${field("axes", axes, (count) => ({ axes: count }))}
    ${ringField("true")}${ringField("false")}
  </div>`;
}

/** The compass of the bear or of a start, or a nazgul's heading. @param {CellProps} props */
function Bearings({ draft, cell, onChange }) {
  const way = (/** @type {string} */ side) => t(`editor-way-${side}`);
  const choices = {
    compass: COMPASSES.map((value) => ({
      value,
      label: t("editor-compass", { north: way(value[0]), east: way(value[1]) }),
    })),
    heading: SIDES.map((value) => ({ value, label: way(value) })),
  };
  /** @param {"beasts" | "starts"} list @param {{at: string, compass?: string, heading?: string}} entry @param {"compass" | "heading"} field @param {string} label */
  const select = (list, entry, field, label) =>
    entry.at === cell &&
    html`<${Select} label=${label} value=${entry[field] ?? ""} options=${[{ value: "", label: t("editor-random") }, ...choices[field]]}
      onChange=${(/** @type {string} */ value) => onChange(changeEntry(draft, list, entry, { [field]: value || undefined }))} />`;
  return [
    draft.beasts?.map((beast) => [
      beast.kind === "bear" && select("beasts", beast, "compass", t("editor-bear-compass")),
      beast.kind === "nazgul" && select("beasts", beast, "heading", t("editor-nazgul-heading")),
    ]),
    draft.starts?.map((start, seat) =>
      select("starts", start, "compass", t("editor-start-compass", { number: seat + 1 })),
    ),
  ];
}

/** @param {CellProps} props */
export function Inspector(props) {
  const { draft, cell, onChange } = props;
  const mark = draft.marks[cell];
  const isRing = draft.game === "ring";
  if (!isRing && !mark) return null;
  return html`<section class="stack editor-inspector" aria-label=${t("editor-cell", { cell })}>
    <div class="row spread tight">
      <h2>${cell}${mark && ` · ${nameOf(mark)}`}</h2>
      <${Button} kind="quiet" icon="trash" label=${t("editor-clear-cell")} disabled=${isEmpty(draft, cell)}
        onClick=${() => onChange(clearCell(draft, cell))} />
    </div>
    ${HOLDERS.includes(mark) && html`<${Loot} ...${props} />`}
    ${mark === "monster" && html`<${Monster} ...${props} />`}
    ${isRing && html`<${Bearings} ...${props} />`}
    ${isRing && !mark && html`<${Things} ...${props} />`}
  </section>`;
}
