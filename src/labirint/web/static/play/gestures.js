// The two gestures for the dull part of a walk: a run, and the way to the nearest untried side.

import { language, needWords, t } from "../app/words.js";
import { TRAITS } from "../games/traits.js";
import { keepFromBrowser, pointerKind } from "../map/pointer.js";
import { recall, remember, useWatched } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { html, useEffect, useRef } from "../ui/html.js";
import { wayOfSwipe } from "./swipe.js";

needWords("gesture");

const LONG_PRESS_MS = 450;
const STILL_PIXELS = 12;
// By then single steps are understood, and begin to be dull.
const TIP_FROM_REPORT = 6;
const TIP_STAYS_REPORTS = 8;
const TIP_SEEN = "gesture-tip-seen";

/** The order that runs that way, if the game has one. @param {string} game @param {string} way such as "north" */
export const runWords = (game, way) => TRAITS[game].runs?.[language()][way[0].toUpperCase()];

/**
 * Listeners for the element around the arrows: a long press on one, or a swipe across them, runs and does not click.
 * @param {(way: string) => void} onRun
 */
export function useRunningPresses(onRun) {
  const press = useRef(/** @type {{from: PointerEvent, timer: number} | null} */ (null));
  const isSpent = useRef(false);
  const run = useRef(onRun);
  run.current = onRun;
  const letGo = () => {
    clearTimeout(press.current?.timer);
    press.current = null;
  };
  useEffect(() => letGo, []);
  /** @param {string | undefined} way */
  const spend = (way) => {
    if (!way || !press.current) return;
    letGo();
    isSpent.current = true;
    run.current(way);
  };
  return {
    /** @param {PointerEvent & {target: HTMLElement}} event */
    onPointerDown(event) {
      letGo();
      isSpent.current = false;
      if (event.button || !event.isPrimary) return;
      const way = event.target.closest("button")?.dataset.way;
      press.current = { from: event, timer: window.setTimeout(() => spend(way), LONG_PRESS_MS) };
    },
    /** @param {PointerEvent} event */
    onPointerMove({ clientX, clientY }) {
      const { from, timer } = press.current ?? {};
      if (from && Math.hypot(clientX - from.clientX, clientY - from.clientY) > STILL_PIXELS)
        clearTimeout(timer);
    },
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      if (press.current && event.pointerType !== "mouse") spend(wayOfSwipe(press.current.from, event));
      letGo();
    },
    onPointerLeave: letGo,
    onPointerCancel: letGo,
    /** @param {MouseEvent} event a click by a key has no `detail` */
    onClickCapture: (event) => isSpent.current && event.detail && event.stopPropagation(),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    ontouchmove: keepFromBrowser,
  };
}

/** It is shown once in a browser, for some turns. @param {{game: import("../server/answers.js").GameView}} props */
export function GestureTip({ game }) {
  useWatched(TIP_SEEN);
  const seq = game.you?.seq ?? 0;
  const isShown = TRAITS[game.game].runs && seq >= TIP_FROM_REPORT && !recall(TIP_SEEN, false);
  const steps = useRef(0);
  const dismiss = () => remember(TIP_SEEN, true);
  useEffect(() => void (isShown && ++steps.current > TIP_STAYS_REPORTS && dismiss()), [seq]);
  if (!isShown) return null;
  return html`<div class="gesture-tip row tight">
    <p class="grow">
      ${t("gesture-tip-run", { pointer: pointerKind() })} ${!game.paper && t("gesture-tip-untried", { pointer: pointerKind() })}
    </p>
    <${Button} kind="quiet" icon="close" label=${t("page-dismiss")} onClick=${dismiss} />
  </div>`;
}
