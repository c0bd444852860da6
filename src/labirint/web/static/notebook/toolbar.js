// The one row of tools above the paper, and the tray of recent scraps on it.
import { Button } from "../kit/button.js";
import { html } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { FittingBar } from "./laid-scrap.js";
import { ScrapsButton } from "./open-sheet.js";
import { PencilTools } from "./pencil-case.js";
import { Thumbnail } from "./scrap-list.js";
import { Tool } from "./tool.js";
import { titleOf } from "./wording.js";

/** @typedef {import("./notebook.js").Desk} Desk */

const TRAY_SIZE = 4;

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
  const canHint = !view.arePages && (drawing.turns || view.sheets.length > 1);
  return html`
    ${pencils.tool ? html`<${PencilTools} pencils=${pencils} />` : html`<${ScrapsButton} view=${view} onClick=${() => showDialog("scraps")} />`}
    <span class="grow" />
    ${!pencils.tool && canHint && html`<${Tool} icon="bulb" name="notebook-hint" onClick=${() => showDialog("hints")} />`}
    ${(pencils.tool || keeper.done.length + keeper.undone.length > 0) && html`<${UndoRedo} keeper=${keeper} />`}
    ${pencil}
    ${!pencils.tool && html`<${Button} kind="quiet" icon="menu" label=${t("notebook-more")} onClick=${() => showDialog("menu")} />`}`;
}

/** The largest other sheet and the latest ones, ready to be laid on the open one. @param {{desk: Desk}} props */
export function Tray({ desk: { view, fitting } }) {
  const others = view.sheets.filter((sheet) => sheet !== view.sheet && sheet.cells.size > 1);
  if (!others.length) return null;
  const largest = others.reduce((best, sheet) => (sheet.cells.size >= best.cells.size ? sheet : best));
  const shown = [...new Set([largest, ...others.slice(-TRAY_SIZE).reverse()])].slice(0, TRAY_SIZE);
  return html`<div class="notebook-tray">
    ${shown.map((sheet) => {
      const label = t("notebook-lay-scrap", { scrap: titleOf(sheet) });
      return html`<button type="button" key=${sheet.number} title=${label} aria-label=${label} onClick=${() => fitting.lay(sheet)}>
        <${Thumbnail} sheet=${sheet} /><span aria-hidden="true">${sheet.members[0].scrap + 1}</span>
      </button>`;
    })}
  </div>`;
}
