// The pencil's tools: which is in hand, what it draws, and its bar.
import { Button } from "../kit/button.js";
import { Dialog } from "../kit/dialog.js";
import { Form, TextField } from "../kit/fields.js";
import { Icon } from "../kit/icon.js";
import { html, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { nearestCell } from "./geometry.js";
import { erasure, lineEdit, markEdit } from "./gestures.js";
import { MAX_NOTE, markAt } from "./layer.js";
import { GLYPHS } from "./pencil.js";
import { nameOfIcon } from "./wording.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./layer.js").Edit} Edit
 * @typedef {ReturnType<typeof usePencilCase>} PencilCase
 */

/** @type {Record<string, string>} */
const TOOL_ICONS = { wall: "corner", way: "steps", mark: "", note: "writing", eraser: "eraser" };
/** @type {Record<string, string>} */
const GAME_MARKS = {
  ring: "volcano orodruin ring arrow axe paw eye grave",
  treasure: "entrance exit room chest pit stakes river mouth bonus aid monster depot",
};

/** `onStroke` gets the edit that a stroke would make if it ended now.
 * @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {(edit: Edit | null) => void} onStroke */
export function usePencilCase(keeper, view, onStroke) {
  const [tool, setTool] = useState(/** @type {string | null} */ (null));
  const [icon, setIcon] = useState("question");
  const [isChoosing, setChoosing] = useState(false);
  const [noted, setNoted] = useState(/** @type {Point | null} */ (null));
  const page = { scrap: view.sheet.number, pencil: view.pencil };
  const drawsLines = tool === "wall" || tool === "way" || tool === "eraser";

  /** @param {Point[]} stroke */
  const editOf = (stroke) => (tool === "eraser" ? erasure(page, stroke) : lineEdit(page, tool ?? "", stroke));
  /** @param {Point[]} stroke */
  const finish = (stroke) => {
    const edit = editOf(stroke);
    onStroke(null);
    if (edit) keeper.make(edit);
  };
  /** @param {Point} point */
  const tap = (point) => {
    const cell = nearestCell(point);
    if (drawsLines) finish([point]);
    else if (tool === "note") setNoted(cell);
    else keeper.make(markEdit(page, cell, { icon: markAt(page.pencil, cell).icon === icon ? null : icon }));
  };
  /** @param {Point} from @param {PointerEvent} event @returns {import("../kit/viewport.js").Drag | null} */
  const grab = (from, event) => {
    if (!drawsLines || event.shiftKey) return null;
    const stroke = [from];
    return {
      move: (to) => {
        stroke.push(to);
        onStroke(editOf(stroke));
      },
      end: () => finish(stroke),
      cancel: () => onStroke(null),
    };
  };
  /** @param {string} note */
  const write = (note) => {
    if (noted) keeper.make(markEdit(page, noted, { note: note.replace(/\p{Cc}/gu, " ").trim() }));
    setNoted(null);
  };
  return {
    tool,
    setTool,
    icon,
    setIcon,
    isChoosing,
    setChoosing,
    noted,
    setNoted,
    drawsLines,
    tap,
    grab,
    write,
  };
}

/** @param {{name: string}} props */
function MarkIcon({ name }) {
  return GLYPHS[name]
    ? html`<span class="icon glyph-icon" aria-hidden="true">${GLYPHS[name]}</span>`
    : html`<${Icon} name=${name} />`;
}

/** @param {{pencils: PencilCase}} props */
export function PencilTools({ pencils }) {
  /** @param {string} tool */
  const take = (tool) => {
    pencils.setChoosing(tool === "mark");
    pencils.setTool(tool);
  };
  return Object.entries(TOOL_ICONS).map(
    ([
      tool,
      icon,
    ]) => html`<${Button} key=${tool} kind="quiet" class="icon-only named" label=${t(`notebook-tool-${tool}`)}
      pressed=${pencils.tool === tool} onClick=${() => take(tool)}>
      <${MarkIcon} name=${icon || pencils.icon} /><span class="tool-name">${t(`notebook-tool-${tool}`)}</span>
    <//>`,
  );
}

/** @param {{pencils: PencilCase, game: string}} props */
export function MarkChooser({ pencils, game }) {
  /** @param {string} name */
  const choose = (name) => {
    pencils.setIcon(name);
    pencils.setChoosing(false);
  };
  return html`<div class="notebook-marks" role="group" aria-label=${t("notebook-choose-mark")}>
    ${[...Object.keys(GLYPHS), "player", ...GAME_MARKS[game].split(" ")].map(
      (name) => html`<${Button} key=${name} kind="quiet" class="icon-only" label=${nameOfIcon(name)}
        pressed=${pencils.icon === name} onClick=${() => choose(name)}><${MarkIcon} name=${name} /><//>`,
    )}
  </div>`;
}

/** @param {{pencils: PencilCase, written: string}} props */
export function NoteDialog({ pencils, written }) {
  const [note, setNote] = useState(written);
  return html`<${Dialog} title=${t("notebook-note-title")} onClose=${() => pencils.setNoted(null)}>
    <${Form} onSubmit=${() => pencils.write(note)}>
      <${TextField} label=${t("notebook-note")} value=${note} onChange=${setNote} maxlength=${MAX_NOTE} autofocus />
      <div class="row end"><${Button} kind="primary" type="submit">${t("notebook-note-save")}<//></div>
    <//>
  <//>`;
}
