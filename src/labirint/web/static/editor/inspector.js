// What can be set in the selected cell.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { clearCell, isEmpty } from "./edits.js";
import { nameOf } from "./tools.js";

/** @typedef {{draft: import("../map/cells.js").Draft, cell: string, onChange: import("./drafts.js").Change}} CellProps */

/** On a phone the inspector is below the screen's edge. @param {{draft: import("../map/cells.js").Draft, cell: string}} props */
export function ToInspector({ draft, cell }) {
  const hasSettings = partOf(draft.game, "editor").hasSettings(draft, cell);
  const show = () => document.querySelector(".editor-inspector")?.scrollIntoView({ block: "nearest" });
  return hasSettings && html`<${Button} class="editor-to-cell" onClick=${show}>${t("editor-set-up")}<//>`;
}

/** @param {CellProps} props */
export function Inspector(props) {
  const { draft, cell, onChange } = props;
  const mark = draft.marks[cell];
  const { isInspected, Settings } = partOf(draft.game, "editor");
  if (!isInspected(draft, cell)) return null;
  return html`<section class="stack editor-inspector" aria-label=${t("editor-cell", { cell })}>
    <div class="row spread tight">
      <h2>${cell}${mark && ` · ${nameOf(draft.game, mark)}`}</h2>
      <${Button} kind="quiet" icon="trash" label=${t("editor-clear-cell")} disabled=${isEmpty(draft, cell)}
        onClick=${() => onChange(clearCell(draft, cell))} />
    </div>
    <${Settings} ...${props} />
  </section>`;
}
