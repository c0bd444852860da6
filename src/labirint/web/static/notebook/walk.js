// The player's own walk: it is drawn step by step, and a flick of their figure begins a run.

import { wayOfSwipe } from "../play/swipe.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui/html.js";
import { wantsCalm } from "../ui/motion.js";
import { keyOf } from "./geometry.js";
import { glide } from "./paper.js";
import { SheetView } from "./sheet-view.js";

/** @typedef {import("./geometry.js").Point} Point */

const STEP_MS = 55;
// A slower drag, or one that begins further from the figure, moves the paper.
const LONGEST_FLICK_MS = 300;
const FIGURE_PIXELS = 26;

/** How many places a trail has gained. Both are only the ends of one long trail. @param {Point[]} before @param {Point[]} now */
function stepsGained(before, now) {
  const old = ` ${before.map(keyOf).join(" ")}`;
  const keys = now.map(keyOf);
  const gained = keys.findIndex((_, count) =>
    old.endsWith(` ${keys.slice(0, keys.length - count).join(" ")}`),
  );
  return gained < 0 ? keys.length : gained;
}

/** A `SheetView` that shows many moves one after another. @param {Parameters<typeof SheetView>[0]} props */
export function WalkedSheet(props) {
  const { sheet, drawing } = props.view;
  const { here, trail } = drawing;
  /** `behind` is how many of the trail's places are still to be shown, and `cells` what is shown so far. */
  const shown = useRef({ drawing, number: sheet.number, cells: sheet.cells, behind: 0 }).current;
  const [, redraw] = useState({});
  const mayWalk =
    shown.number === sheet.number && props.view.here && !props.view.board && !document.hidden && !wantsCalm();
  if (shown.drawing !== drawing) {
    const gained = stepsGained(shown.drawing.trail, trail);
    shown.behind = Math.max(0, Math.min(shown.behind ? shown.behind + gained : gained - 1, trail.length - 1));
  }
  if (!mayWalk) shown.behind = 0;
  const walked = trail.slice(0, trail.length - shown.behind);
  const key = shown.behind ? keyOf(walked[walked.length - 1]) : "";
  const reached = sheet.cells.get(key);
  const cells = reached ? new Map(shown.cells).set(key, reached) : sheet.cells;
  Object.assign(shown, { drawing, number: sheet.number, cells });

  useEffect(() => {
    if (!shown.behind) return;
    const timer = setInterval(() => {
      shown.behind = Math.max(0, shown.behind - 1);
      redraw({});
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [shown.behind > 0]);
  const soFar = reached && {
    sheet: { ...sheet, cells },
    drawing: { ...drawing, here: { ...here, x: reached.x, y: reached.y }, trail: walked },
  };
  return html`<g class=${reached ? "walking" : undefined}><${SheetView} ...${props} view=${{ ...props.view, ...soFar }} /></g>`;
}

/** @param {import("./open-sheet.js").OpenSheet} view @param {false | undefined | ((way: string) => void)} onRun */
export function useFlick({ viewport, here }, onRun) {
  const latest = useRef({ here, onRun });
  latest.current = { here, onRun };
  useLayoutEffect(() => {
    const paper = viewport.current;
    if (!paper) return;
    /** @type {PointerEvent | null} */
    let from = null;
    /** @param {PointerEvent} event */
    const down = (event) => {
      const [figure, { x, y }] = [latest.current.here, paper.pointOf(event)];
      const isOnFigure = figure && Math.hypot(x - figure.x, y - figure.y) * paper.view.scale <= FIGURE_PIXELS;
      from =
        isOnFigure && event.isPrimary && event.pointerType === "touch" && latest.current.onRun ? event : null;
    };
    /** @param {PointerEvent} event */
    const up = (event) => {
      const way = from && event.timeStamp - from.timeStamp <= LONGEST_FLICK_MS && wayOfSwipe(from, event);
      if (!from || !way || !latest.current.onRun) return;
      const [right, below] = [from.clientX - event.clientX, from.clientY - event.clientY];
      glide(paper, () => paper.panBy(right, below));
      latest.current.onRun(way);
    };
    const listening = new AbortController();
    paper.element.addEventListener("pointerdown", down, { signal: listening.signal });
    paper.element.addEventListener("pointerup", up, { signal: listening.signal });
    return () => listening.abort();
  }, [viewport.current]);
}
