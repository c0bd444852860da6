// The pencil's tools: which is in hand, what it draws, and its bar.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { nearestCell } from "./geometry.js";
import { erasure, iconEdit, lineEdit, markEdit, notesOf } from "./gestures.js";
import { MAX_NOTE, spotOf } from "./layer.js";
import { GLYPHS } from "./pencil.js";
import { nameOfIcon } from "./wording.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./layer.js").Edit} Edit
 * @typedef {import("./layer.js").Mark} Mark
 * @typedef {ReturnType<typeof usePencilCase>} PencilCase
 */

/** @type {Record<string, string>} */
const TOOL_ICONS = { wall: "corner", way: "steps", mark: "", note: "writing", eraser: "eraser" };

/** `onStroke` gets the edit that a stroke would make if it ended now.
 * @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {(edit: Edit | null) => void} onStroke */
export function usePencilCase(keeper, view, onStroke) {
  const [tool, setTool] = useState(/** @type {string | null} */ (null));
  const [icon, setIcon] = useState("question");
  const [isChoosing, setChoosing] = useState(false);
  // Marks and not a place, since another sheet may be open by the time that the note is written.
  const [noted, setNoted] = useState(/** @type {Mark[] | null} */ (null));
  const page = {
    pencil: view.pencil,
    spotOf: (/** @type {Point} */ point) => spotOf(view.sheet, keeper.state.value.drawing.scraps, point),
  };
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
    else if (tool === "note") setNoted(notesOf(page, cell));
    else keeper.make(iconEdit(page, cell, icon));
  };
  /** @param {Point} from @param {PointerEvent} event @returns {import("../ui/viewport.js").Drag | null} */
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
  /** @param {string[]} texts one for each of the marks that are `noted` */
  const write = (texts) => {
    const notes = texts.map((text) => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").trim());
    if (noted) keeper.make(markEdit(noted, (mark, index) => ({ ...mark, note: notes[index] })));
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
    ${[...Object.keys(GLYPHS), "player", ...partOf(game, "notebook").marks].map(
      (name) => html`<${Button} key=${name} kind="quiet" class="icon-only" label=${nameOfIcon(name)}
        pressed=${pencils.icon === name} onClick=${() => choose(name)}><${MarkIcon} name=${name} /><//>`,
    )}
  </div>`;
}

/** @param {{pencils: PencilCase, marks: Mark[]}} props */
export function NoteDialog({ pencils, marks }) {
  const [notes, setNotes] = useState(marks.map(({ note }) => note));
  /** @param {string} note @param {number} index */
  const field = (note, index) => html`<${TextField} value=${note} maxlength=${MAX_NOTE} autofocus=${!index}
    label=${notes.length > 1 ? t("notebook-note-numbered", { number: index + 1 }) : t("notebook-note")}
    onChange=${(/** @type {string} */ text) => setNotes(notes.map((old, at) => (at === index ? text : old)))} />`;
  return html`<${Dialog} title=${t("notebook-note-title")} onClose=${() => pencils.setNoted(null)}>
    <${Form} onSubmit=${() => pencils.write(notes)}>
      ${notes.map(field)}
      <p class="muted small">${t("notebook-note-public")}</p>
      <div class="row end"><${Button} kind="primary" type="submit">${t("notebook-note-save")}<//></div>
    <//>
  <//>`;
}
