// Squared paper that pans and zooms.

import { t } from "../app/words.js";
import { OWN_TOUCHES } from "../map/pointer.js";
import { Button } from "../ui/button.js";
import { html, useLayoutEffect, useRef } from "../ui/html.js";
import { Viewport } from "../ui/viewport.js";
import { boxAround, middleOf } from "./geometry.js";
import { useSight } from "./sight.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./ink.js").Sight} Sight
 * @typedef {{current: Viewport | null}} ViewportRef
 */

// In pixels to a cell.
const USUAL_SCALE = 52;
const BOARD_SCALE = 84;
const LEAST_READABLE_SCALE = 28;
// In cells.
const ROOM_AROUND_FOCUS = 4;
const ROOM_FOR_STATUS = 0.8;
const ZOOM_STEP = 1.4;
/** @type {Record<string, number>} */
export const ARROWS = { ArrowUp: 0, ArrowRight: 1, ArrowDown: 2, ArrowLeft: 3 };

/** @param {import("./geometry.js").Box} box */
function ruling({ x, y, width, height }) {
  const columns = Array.from(
    { length: width + 1 },
    (_, column) => `M${x + column - 0.5} ${y - 0.5}v${height}`,
  );
  const rows = Array.from({ length: height + 1 }, (_, row) => `M${x - 0.5} ${y + row - 0.5}h${width}`);
  return [...columns, ...rows].join("");
}

/** @param {Viewport | null} viewport @param {Iterable<Point>} points */
export function showAll(viewport, points) {
  const usual = Math.min(USUAL_SCALE, (viewport?.element.clientWidth ?? 0) / 9);
  const box = boxAround(points, 0.9);
  viewport?.fit({ ...box, height: box.height + ROOM_FOR_STATUS }, usual);
}

/** A board fills the paper, with room for its rulers. @param {Viewport | null} viewport @param {Point[]} points */
export function showBoard(viewport, points) {
  const box = boxAround(points, 0.55);
  viewport?.fit({ ...box, height: box.height + 0.25 }, BOARD_SCALE);
}

/** All of the points if they can be read so, and else what is around one. @param {Viewport | null} viewport @param {Point[]} points @param {Point | null} focus */
export function showAround(viewport, points, focus) {
  showAll(viewport, points);
  if (!viewport || viewport.view.scale >= LEAST_READABLE_SCALE || !focus) return;
  viewport.zoomBy(LEAST_READABLE_SCALE / viewport.view.scale);
  viewport.reveal(focus, ROOM_AROUND_FOCUS);
}

/** Makes a move of the view a glide, not a jump. @param {Viewport | null} viewport @param {(viewport: Viewport) => void} move */
export function glide(viewport, move) {
  if (!viewport) return;
  move(viewport);
  viewport.element.classList.add("gliding");
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {ViewportRef} props.viewport is given the viewport
 * @param {(sight: Sight) => import("../ui/html.js").Children} props.draw
 * @param {() => Point[]} props.extent all that is drawn
 * @param {Point | null} props.here the player's cell
 * @param {(point: Point) => void} [props.onTap]
 * @param {import("../ui/viewport.js").ViewportOptions["grab"]} [props.grab]
 * @param {(event: KeyboardEvent) => void} [props.onKeyDown]
 */
export function Paper({ label, viewport, draw, extent, here, onTap, grab, onKeyDown }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const { sight, onChange } = useSight(viewport);
  const options = { onChange, onTap, grab, minScale: 2, maxScale: 140 };
  if (viewport.current) viewport.current.options = options;
  useLayoutEffect(() => {
    if (!frame.current) return;
    viewport.current = new Viewport(frame.current, options);
    viewport.current.centre(middleOf(boxAround(extent())));
    return () => viewport.current?.close();
  }, []);
  const showWhole = () => glide(viewport.current, (view) => showAll(view, extent()));
  const findMe = () =>
    glide(
      viewport.current,
      (view) => here && view.centre(here, Math.max(view.view.scale, LEAST_READABLE_SCALE)),
    );
  /** @param {number} factor */
  const zoom = (factor) => glide(viewport.current, (view) => view.zoomBy(factor));
  /** @param {KeyboardEvent} event */
  const press = (event) => (event.key === "0" && !event.ctrlKey ? showWhole() : onKeyDown?.(event));
  return html`<div class="notebook-paper" ref=${frame} role="application" tabindex="0" aria-label=${label} onKeyDown=${press}
    ...${OWN_TOUCHES}>
      <svg class="notebook-ink" aria-hidden="true">
        <g class="moving">
          ${sight.ruled && html`<path class="ruling" d=${ruling(sight.box)} />`}
          ${draw(sight)}
        </g>
      </svg>
    </div>
    <div class="notebook-zoom">
      <${Button} kind="quiet" class="by-step" icon="plus" label=${t("notebook-zoom-in")} onClick=${() => zoom(ZOOM_STEP)} />
      <${Button} kind="quiet" class="by-step" icon="minus" label=${t("notebook-zoom-out")} onClick=${() => zoom(1 / ZOOM_STEP)} />
      <${Button} kind="quiet" icon="frame" label=${t("notebook-show-all")} onClick=${showWhole} />
      ${here && html`<${Button} kind="quiet" icon="target" label=${t("notebook-find-me")} onClick=${findMe} />`}
    </div>`;
}
