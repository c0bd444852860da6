import { t } from "../../app/words.js";
import { addEntry, changeEntry, isEmpty } from "../../editor/edits.js";
import { mark, START } from "../../editor/tools.js";
import { SIDES } from "../../map/cells.js";
import { NumberField, Select } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { changeHeap, heapAt } from "./heaps.js";

/** @typedef {import("../parts.js").CellProps} CellProps @typedef {import("../../editor/tools.js").Tool} Tool */

const COMPASSES = ["NE", "ES", "SW", "WN", "NW", "WS", "SE", "EN"];

/** @param {string} kind @returns {Tool} */
const beast = (kind) => ({
  name: kind,
  isOnly: kind === "bear",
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
  hint: "pile",
  cells: (draft) => (draft.things ?? []).flatMap((heap) => Array(heap[pile] ?? 0).fill(heap.at)),
  put: (draft, cell) => changeHeap(draft, cell, { [pile]: heapAt(draft, cell)[pile] + 1 }),
});

/** @param {string} name @returns {Tool} */
const ring = (name) => ({
  name,
  hint: "place",
  cells: (draft) =>
    (draft.things ?? []).flatMap(({ at, rings = [] }) =>
      rings.filter((/** @type {string} */ one) => one === name).map(() => at),
    ),
  put: (draft, cell) => changeHeap(draft, cell, { rings: [...heapAt(draft, cell).rings, name] }),
});

/** @param {CellProps} props */
function Things({ draft, cell, onChange }) {
  const { arrows, axes, rings } = heapAt(draft, cell);
  /** @param {string} name @param {number} count @param {(count: number) => import("./heaps.js").Heap} heap */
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

/** @type {Partial<import("../parts.js").Parts["editor"]>} */
const PART = {
  tools: [
    mark("orodruin", { isOnly: true }),
    mark("volcano"),
    mark("rock", { hint: "rock", isBrush: true }),
    ring("true"),
    ring("false"),
    weapon("axe", "axes"),
    weapon("arrow", "arrows"),
    ...["bear", "nazgul", "gollum", "cow"].map(beast),
    START,
  ],
  boxed: ["rock"],
  solid: ["rock"],
  isInspected: () => true,
  hasSettings: (draft, cell) => !draft.marks[cell] && !isEmpty(draft, cell),
  Settings: (props) =>
    html`<${Bearings} ...${props} />${!props.draft.marks[props.cell] && html`<${Things} ...${props} />`}`,
  // A map that plays need not be strict.
  isLenient: ({ playable }) => playable,
};

export default PART;
