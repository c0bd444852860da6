// The one line of words on the paper: what is going on, or what to do next.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { pointerKind } from "../map/pointer.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { keyOf } from "./geometry.js";
import { FitWords } from "./laid-scrap.js";
import { CellWords } from "./open-sheet.js";
import { tipFor } from "./tips.js";
import { nameOfIcon } from "./wording.js";

/** @param {import("./walking.js").Route} route @param {import("./notebook.js").Desk} desk */
function routeWords({ text, goal, path, appends, dangers, unexplored, untried }, { isInBox, isQueued }) {
  if (!text && keyOf(path[0]) !== keyOf(goal)) return t("notebook-no-route");
  if (!text) return appends ? t("notebook-route-queued") : "";
  const order = appends ? "appends" : isQueued ? "replaces" : "ready";
  const sentences = [
    t(untried ? "notebook-route-untried" : "notebook-route", { count: path.length - 1 }),
    dangers.length > 0 && t("notebook-route-risky", { dangers: dangers.map(nameOfIcon).join(", ") }),
    unexplored && t("notebook-route-unexplored"),
    t(`notebook-route-${isInBox ? order : "box-taken"}`),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {{desk: import("./notebook.js").Desk}} props */
export function Status({ desk }) {
  const { keeper, view, drawing, fitting, pencils, picked, twin, route } = desk;
  const { problem, layer } = keeper.state.value;
  /** @param {string | undefined} words */
  const tip = (words) => words && html`<p class="tip">${words}</p>`;
  if (problem) return html`<p class="wrong">${problem}</p>`;
  if (fitting.laid) return html`<${FitWords} fitting=${fitting} />`;
  if (twin) return html`<p>${t(twin.first ? "notebook-same-second" : "notebook-same-first")}</p>`;
  if (pencils.tool)
    return keeper.done.length < 2 && tip(t(`notebook-tip-${pencils.tool}`, { pointer: pointerKind() }));
  if (picked) {
    return html`<p>${route && html`<strong>${routeWords(route, desk)}</strong> `}${!route?.untried && html`<${CellWords} view=${view} at=${picked} />`}</p>`;
  }
  if (desk.named !== undefined)
    return html`<p>${desk.named ? t("notebook-named", { cell: desk.named }) : t("notebook-name-a-cell")}</p>`;
  if (view.arePages)
    return !view.pencil.lines.size && !view.pencil.marks.size && tip(t("notebook-paper-tip"));
  if (!(view.hasBoard ? view.board : view.here)) {
    return html`<${Button} icon="target" onClick=${() => view.open(null)}>${t(view.hasBoard ? "notebook-to-board" : "notebook-back")}<//>`;
  }
  if (view.sheet.clash.length) return html`<p class="wrong">${t("notebook-clash")}</p>`;
  if (view.board) return tip(partOf(drawing.game, "notebook").tipOf(drawing));
  if (fitting.isJustMerged)
    return html`<p class="right">${t("notebook-merged", { count: view.sheet.cells.size })}</p>`;
  return tip(tipFor(drawing, view, layer));
}
