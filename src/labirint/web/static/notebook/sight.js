// What of the paper is drawn. While it moves, the browser only slides and stretches the last picture,
// so a frame costs the same however much is on it. It is drawn again at rest, or when that picture runs out.
import { useEffect, useRef, useState } from "../ui/html.js";
import { boxAround, isInside } from "./geometry.js";
import { TILE } from "./ink.js";

/** @typedef {import("../ui/viewport.js").Viewport} Viewport @typedef {import("../ui/viewport.js").View} View */

// In pixels to a cell.
const LEAST_DETAILED_SCALE = 15;
const LEAST_GRID_SCALE = 7;
// Of the view's size, on each side.
const SPARE_SHARE = 0.3;
const MOST_STRETCH = 2;
// Longer than a glide.
const REST_MS = 220;

/** Whole tiles, with some to spare. @param {Viewport} viewport */
function tilesAround({ visible }) {
  /** @type {(from: number, length: number) => number[]} */
  const span = (from, length) => {
    const spare = 1 + length * SPARE_SHARE;
    const first = Math.floor((from - spare) / TILE) * TILE;
    return [first, Math.ceil((from + length + spare) / TILE) * TILE - first];
  };
  const [[x, width], [y, height]] = [span(visible.x, visible.width), span(visible.y, visible.height)];
  return { x, y, width, height };
}

/** @param {import("./geometry.js").Box} box @param {Viewport} viewport */
function covers(box, { visible: { x, y, width, height } }) {
  return isInside(box, { x, y }) && isInside(box, { x: x + width + 1, y: y + height + 1 });
}

/** @param {View} view */
const transformOf = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;

/** `onChange` is for the viewport, whose element holds the picture. @param {import("./paper.js").ViewportRef} viewportRef */
export function useSight(viewportRef) {
  const [sight, setSight] = useState({ box: boxAround([]), detailed: true, ruled: false });
  const drawn = useRef({ sight, view: { x: 0, y: 0, scale: 1 } });
  const rest = useRef(0);
  useEffect(() => () => clearTimeout(rest.current), []);

  /** @param {Viewport} viewport @param {boolean} isAtRest */
  const show = (viewport, isAtRest) => {
    const { view, element } = viewport;
    const picture = /** @type {SVGElement} */ (element.firstElementChild);
    const last = drawn.current;
    const stretch = view.scale / last.view.scale;
    element.classList.remove("gliding");
    if (!isAtRest && covers(last.sight.box, viewport) && Math.max(stretch, 1 / stretch) < MOST_STRETCH) {
      const [x, y] = [view.x - last.view.x * stretch, view.y - last.view.y * stretch];
      picture.style.transform = transformOf({ x, y, scale: stretch });
      return;
    }
    picture.style.transform = "";
    /** @type {SVGElement} */ (picture.firstElementChild).style.transform = transformOf(view);
    // Icons are slow to add, so they wait for the end of a zoom.
    const detailed = view.scale >= LEAST_DETAILED_SCALE && (isAtRest || last.sight.detailed);
    const next = { box: tilesAround(viewport), detailed, ruled: view.scale >= LEAST_GRID_SCALE };
    drawn.current = { sight: next, view };
    if (JSON.stringify(next) !== JSON.stringify(last.sight)) setSight(next);
  };
  const onChange = () => {
    const viewport = viewportRef.current;
    if (!viewport) return;
    show(viewport, false);
    clearTimeout(rest.current);
    rest.current = setTimeout(() => show(viewport, true), REST_MS);
  };
  return { sight, onChange };
}
