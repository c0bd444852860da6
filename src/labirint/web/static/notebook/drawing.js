// A notebook to look at, as the replay shows it.

import { t } from "../app/words.js";
import { html, useMemo, useState } from "../ui/html.js";
import { nearestCell, OFFSETS } from "./geometry.js";
import { EMPTY_LAYER } from "./layer.js";
import { CellWords, ScrapsButton, useOpenSheet } from "./open-sheet.js";
import { ARROWS, Paper } from "./paper.js";
import { ScrapList } from "./scrap-list.js";
import { SheetView } from "./sheet-view.js";
import { NO_DRAWING, withNews } from "./sheets.js";

const PAN_PIXELS = 60;

/** It fills its parent. @param {{drawing: any, game?: import("../server/answers.js").GameView, children?: import("../ui/html.js").Children}} props the whole notebook, as the server draws it, and more for its bar */
export function NotebookDrawing({ drawing: json, game, children }) {
  const drawing = useMemo(() => withNews(NO_DRAWING, json), [json]);
  const layer = json.layer ?? EMPTY_LAYER;
  const view = useOpenSheet(drawing, layer, json.paper_only, game);
  const [isListing, setListing] = useState(false);
  const [picked, pick] = useState(/** @type {import("./geometry.js").Point | null} */ (null));
  /** @param {KeyboardEvent} event */
  const pan = (event) => {
    const offset = OFFSETS[ARROWS[event.key]];
    if (!offset) return;
    event.preventDefault();
    view.viewport.current?.panBy(-offset.x * PAN_PIXELS, -offset.y * PAN_PIXELS);
  };
  /** @param {import("./sheets.js").Sheet} sheet */
  const open = (sheet) => {
    view.choose(sheet.number);
    setListing(false);
    pick(null);
  };
  /** @param {import("./geometry.js").Point} point */
  const tap = (point) => pick(picked ? null : nearestCell(point));
  /** @param {import("./ink.js").Sight} sight */
  const draw = (sight) => html`<${SheetView} view=${view} pencil=${view.pencil} sight=${sight} />`;
  return html`<div class="notebook" data-game=${drawing.game}>
    <div class="notebook-bar"><${ScrapsButton} view=${view} onClick=${() => setListing(true)} />${children}</div>
    <div class="notebook-desk">
      <${Paper} label=${t("notebook-canvas-still", { scrap: view.title })} viewport=${view.viewport} draw=${draw}
        extent=${view.extent} here=${view.here} onTap=${tap} onKeyDown=${pan} />
      <div class="notebook-status" role="status">${picked && html`<p><${CellWords} view=${view} at=${picked} /></p>`}</div>
    </div>
    ${
      isListing &&
      html`<${ScrapList} sheets=${view.sheets} open=${view.sheet} drawing=${drawing} layer=${layer}
        arePages=${view.arePages} onOpen=${open} onClose=${() => setListing(false)} />`
    }
  </div>`;
}
