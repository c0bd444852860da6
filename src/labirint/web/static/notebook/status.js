// The one line of words on the paper: what is going on, or what to do next.
import { Button } from "../kit/button.js";
import { html } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { FitWords } from "./laid-scrap.js";
import { CellWords } from "./open-sheet.js";

// The first tip goes when the player has seen this many cells.
const CELLS_OF_A_BEGINNER = 6;

/** @param {import("./walking.js").Route} route */
function routeWords({ text, path, risky }) {
  if (!text) return t("notebook-no-route");
  return t(risky ? "notebook-route-risky" : "notebook-route", { count: path.length - 1 });
}

/** @param {{desk: import("./notebook.js").Desk}} props */
export function Status({ desk: { keeper, view, drawing, fitting, pencils, picked, twin, route } }) {
  const { problem } = keeper.state.value;
  /** @param {string} id */
  const tip = (id) => html`<p class="tip">${t(id)}</p>`;
  if (problem) return html`<p class="wrong">${problem}</p>`;
  if (fitting.laid) return html`<${FitWords} fitting=${fitting} />`;
  if (twin) return html`<p>${t(twin.first ? "notebook-same-second" : "notebook-same-first")}</p>`;
  if (pencils.tool) return keeper.done.length < 2 && tip(`notebook-tip-${pencils.tool}`);
  if (picked) {
    return html`<p>${route && html`<strong>${routeWords(route)}</strong> `}<${CellWords} view=${view} at=${picked} /></p>`;
  }
  if (view.arePages) return !view.pencil.lines.size && !view.pencil.marks.size && tip("notebook-paper-tip");
  if (!view.here) {
    return html`<${Button} icon="target" onClick=${() => view.open(null)}>${t("notebook-back")}<//>`;
  }
  if (view.sheet.clash.length) return html`<p class="wrong">${t("notebook-clash")}</p>`;
  return (
    drawing.scraps.length === 1 && view.sheet.cells.size < CELLS_OF_A_BEGINNER && tip("notebook-first-tip")
  );
}
