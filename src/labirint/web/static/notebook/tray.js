// Other scraps in the corner of the paper, to be tapped or dragged onto the open one.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { initialOf, inkOf } from "../map/pawns.js";
import { keepFromBrowser } from "../map/pointer.js";
import { classes, html, useMemo, useRef } from "../ui/html.js";
import { Thumbnail } from "./scrap-list.js";
import { landmarksOf } from "./sheets.js";
import { titleOf } from "./wording.js";

/**
 * @typedef {import("./sheets.js").Sheet} Sheet
 * @typedef {{view: import("./open-sheet.js").OpenSheet, fitting: import("./fitting.js").Fitting}} TrayProps
 */

const TRAY_SIZE = 4;
const TAP_PIXELS = 10;

/**
 * The largest other sheet and the latest ones; beside a board, those that somebody is on and that are not pinned to it.
 * @param {import("./open-sheet.js").OpenSheet} view
 */
export function sheetsInTray({ sheets, sheet: open, drawing, board, hasBoard }) {
  const { walkerOf, placesOf } = partOf(drawing.game, "notebook");
  const isLoose = (/** @type {Sheet} */ { number }) =>
    board &&
    number !== open.number &&
    walkerOf(drawing, number)?.isOnIt &&
    placesOf(drawing, number).length > 1;
  if (hasBoard)
    return sheets
      .filter((sheet) => isLoose(sheet) && (sheet.cells.size > 1 || landmarksOf(sheet).size))
      .sort((one, other) => other.cells.size - one.cells.size);
  const others = sheets.filter((sheet) => sheet !== open && sheet.cells.size > 1);
  if (!others.length) return [];
  const largest = others.reduce((best, sheet) => (sheet.cells.size >= best.cells.size ? sheet : best));
  return [...new Set([largest, ...others.slice(-TRAY_SIZE).reverse()])].slice(0, TRAY_SIZE);
}

/** @param {TrayProps & {sheet: Sheet}} props */
function LooseScrap({ view, fitting, sheet }) {
  const press = useRef(/** @type {{x: number, y: number, isDrag: boolean} | null} */ (null));
  /** @param {PointerEvent & {currentTarget: Element}} event */
  const down = (event) => {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { x: event.clientX, y: event.clientY, isDrag: false };
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [from, viewport] = [press.current, view.viewport.current];
    if (!from || !viewport) return;
    if (!from.isDrag) {
      if (Math.hypot(event.clientX - from.x, event.clientY - from.y) <= TAP_PIXELS) return;
      from.isDrag = true;
      fitting.lay(sheet);
    }
    fitting.moveTo(viewport.pointOf(event));
  };
  const release = () => {
    if (press.current?.isDrag) fitting.settle();
    press.current = null;
  };
  /** @param {TouchEvent} event */
  const keepDrag = (event) => press.current?.isDrag && keepFromBrowser(event);
  // A drag ends in a click too, with the scrap already laid.
  const click = () => fitting.laid || fitting.lay(sheet);
  const label = t("notebook-lay-scrap", { scrap: titleOf(sheet, view.drawing) });
  const walker = partOf(view.game, "notebook").walkerOf(view.drawing, sheet.number);
  return html`<button type="button" title=${label} aria-label=${label} onClick=${click}
    onPointerDown=${down} onPointerMove=${move} onPointerUp=${release} onPointerCancel=${release} ontouchmove=${keepDrag}>
    <${Thumbnail} sheet=${sheet} />
    ${
      walker
        ? html`<b class=${inkOf(walker.place)} aria-hidden="true">${initialOf(walker.name)}</b>`
        : html`<span aria-hidden="true">${sheet.members[0].scrap + 1}</span>`
    }
  </button>`;
}

/** While `isAway` it is only hidden, since a drag that began on it may still be going on. @param {TrayProps & {isAway: boolean}} props */
export function Tray({ view, fitting, isAway }) {
  const sheets = useMemo(() => sheetsInTray(view), [view.sheets, view.sheet]);
  return html`<div class=${classes("notebook-tray", isAway && "away", view.board && "beside-board")}>
    ${sheets.map((sheet) => html`<${LooseScrap} key=${sheet.number} view=${view} fitting=${fitting} sheet=${sheet} />`)}
  </div>`;
}
