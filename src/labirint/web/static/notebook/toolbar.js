// The one row of tools above the paper.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { FittingBar } from "./laid-scrap.js";
import { ScrapsButton } from "./open-sheet.js";
import { PencilTools } from "./pencil-case.js";
import { Tool } from "./tool.js";

/** @typedef {import("./notebook.js").Desk} Desk */

/** @param {{keeper: import("./keeper.js").Keeper}} props */
function UndoRedo({ keeper }) {
  return html`<${Button} kind="quiet" class="undo" icon="undo" label=${t("notebook-undo")} disabled=${!keeper.done.length} onClick=${() => keeper.undo()} />
    <${Button} kind="quiet" icon="redo" label=${t("notebook-redo")} disabled=${!keeper.undone.length} onClick=${() => keeper.redo()} />`;
}

/** @param {{desk: Desk}} props */
export function Toolbar({ desk: { keeper, view, drawing, fitting, pencils, showDialog, pick } }) {
  if (fitting.laid) return html`<${FittingBar} fitting=${fitting} turns=${drawing.turns} />`;
  /** @param {string | null} tool */
  const take = (tool) => {
    pick(null);
    pencils.setChoosing(false);
    pencils.setTool(tool);
  };
  const pencil = html`<${Tool} key="pencil" icon=${pencils.tool ? "check" : "pencil"}
    name=${pencils.tool ? "notebook-done" : "notebook-pencil"} onClick=${() => take(pencils.tool ? null : "wall")} />`;
  const canHint = !view.arePages && !view.board && (drawing.turns || view.sheets.length > 1);
  return html`
    ${pencils.tool ? html`<${PencilTools} pencils=${pencils} />` : html`<${ScrapsButton} view=${view} onClick=${() => showDialog("scraps")} />`}
    <span class="grow" />
    ${!pencils.tool && canHint && html`<${Tool} icon="bulb" name="notebook-hint" onClick=${() => showDialog("hints")} />`}
    ${(pencils.tool || keeper.done.length + keeper.undone.length > 0) && html`<${UndoRedo} keeper=${keeper} />`}
    ${pencil}
    ${!pencils.tool && html`<${Button} kind="quiet" icon="dots" label=${t("notebook-more")} onClick=${() => showDialog("menu")} />`}`;
}
