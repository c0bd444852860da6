// The sheet being drawn on, by pointer or by keys.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { cellAt, centreOf, hasWall, SIDES, squares, toward } from "../map/cells.js";
import { Trail } from "../map/figures.js";
import { MapView } from "../map/map.js";
import { html, useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";
import { clearCell, toggleWall } from "./edits.js";
import { strokeAt } from "./strokes.js";
import { nameOf, toolsOf } from "./tools.js";

/** @typedef {import("../map/cells.js").Draft} Draft @typedef {import("../map/cells.js").Point} Point */

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

const SIDE_NAMES = ["north", "east", "south", "west"];

/** @param {Draft} draft @param {string} cell */
function describeCell(draft, cell) {
  const contents = toolsOf(draft.game)
    .filter((tool) => tool.cells?.(draft).includes(cell))
    .map(({ name }) => nameOf(draft.game, name));
  const walls = SIDES.filter((side) => hasWall(draft, cell, side)).map((side) =>
    t(`name-${SIDE_NAMES[SIDES.indexOf(side)]}`),
  );
  return [cell, ...contents, walls.length ? t("editor-cell-walls", { sides: walls.join(", ") }) : ""]
    .filter(Boolean)
    .join(". ");
}

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {import("./strokes.js").Pen} props.pen
 * @param {string[]} props.faulty
 * @param {string[]} props.way
 * @param {string | null} props.selected
 * @param {(cell: string | null) => void} props.onSelect
 * @param {(draft: Draft) => void} props.onDraw
 */
export function Board({ draft, pen, faulty, way, selected, onSelect, onDraw }) {
  const [preview, setPreview] = useState(/** @type {Draft | null} */ (null));
  const [byKeys, setByKeys] = useState(false);

  /** @param {import("./strokes.js").Stroke | null} stroke @param {Point} [draggedTo] */
  const lift = (stroke, draggedTo) => {
    if (!stroke) return;
    const drawn = draggedTo ? stroke.drag(draggedTo) : stroke.tap();
    if (drawn !== draft) onDraw(drawn);
    else if (stroke.places) toast(t("editor-in-the-way"));
  };

  /** @param {Point} start @param {PointerEvent} event */
  const grab = (start, event) => {
    setByKeys(false);
    const stroke = event.shiftKey ? null : strokeAt(draft, start, pen);
    return (
      stroke && {
        move: (/** @type {Point} */ point) => setPreview(stroke.drag(point)),
        cancel: () => setPreview(null),
        end(/** @type {Point} */ point, /** @type {boolean} */ moved) {
          setPreview(null);
          onSelect(pen.tool.put || pen.tool.name === "hand" ? cellAt(draft, point) : null);
          lift(stroke, moved ? point : undefined);
        },
      }
    );
  };

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const [cell, side] = [selected ?? "A1", ARROWS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (side && event.shiftKey) onDraw(toggleWall(draft, cell, side));
    else if (["Delete", "Backspace"].includes(event.key)) onDraw(clearCell(draft, cell));
    else if (["Enter", " "].includes(event.key)) {
      if (pen.tool.name !== "wall") lift(strokeAt(draft, centreOf(cell), pen));
    } else if (!side) return;
    event.preventDefault();
    setByKeys(true);
    onSelect((side && selected && !event.shiftKey && cellAt(draft, toward(centreOf(cell), side))) || cell);
  };

  const steps = way.map((at) => ({ at }));
  return html`<div class="editor-board" data-tool=${pen.tool.name}>
    <${MapView}
      draft=${preview ?? draft}
      items=${partOf(draft.game, "editor").itemsOf(preview ?? draft)}
      grab=${grab}
      onTap=${(/** @type {Point} */ point) => onSelect(cellAt(draft, point))}
      follow=${selected && centreOf(selected)}
      attributes=${{ role: "application", "aria-label": t("editor-sheet-label"), onKeyDown }}
      under=${html`<path class="editor-selected" d=${squares(selected ? [selected] : [])} />
        <${Trail} draft=${draft} steps=${steps} class="editor-way" />`}
      over=${html`<g class="editor-faulty">
          ${faulty.map(centreOf).map(({ x, y }) => html`<circle cx=${x} cy=${y} r="0.66" />`)}
        </g>
        ${byKeys && selected && html`<path class="editor-cursor" d=${squares([selected])} />`}`}
    />
    <p class="visually-hidden" role="status">${byKeys && selected && describeCell(draft, selected)}</p>
  </div>`;
}
