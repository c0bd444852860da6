// The slider through the rounds, and its buttons and keys.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html, useEffect, useState } from "../ui/html.js";

const SPEEDS = [1, 3, 10];
const FRAME_MS = 450;

/** With no place chosen it stays at the end, which in a live game moves on. @param {number} last @param {number} [startAt] */
export function usePlayhead(last, startAt) {
  const [chosen, choose] = useState(startAt ?? null);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const at = Math.min(chosen ?? last, last);
  /** @param {number} index */
  const show = (index) => choose(index >= last ? null : Math.max(index, 0));
  useEffect(() => {
    if (!playing) return;
    if (at >= last) return setPlaying(false);
    const timer = setTimeout(() => show(at + 1), FRAME_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, at, last, speed]);
  return {
    at,
    last,
    playing,
    speed,
    /** @param {number} index */
    go(index) {
      setPlaying(false);
      show(index);
    },
    toggle() {
      if (!playing && at >= last) show(0);
      setPlaying(!playing);
    },
    faster: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}

/** @typedef {ReturnType<typeof usePlayhead>} Playhead */

/** @param {Playhead} playhead @param {KeyboardEvent} event */
export function steer({ at, last, go, toggle }, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (
    event.defaultPrevented ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    target.closest("select, dialog")
  )
    return;
  const stride = event.shiftKey ? 10 : 1;
  const index = { ArrowLeft: at - stride, ArrowRight: at + stride, Home: 0, End: last }[event.key];
  if (index !== undefined) go(index);
  else if (event.key === " " && !target.closest("button, [type=checkbox]")) toggle();
  else return;
  event.preventDefault();
}

/** @param {{playhead: Playhead, label: string, marks: number[], children?: import("../ui/html.js").Children}} props `marks` are frames with a death, and `children` stand over the slider */
export function Transport({ playhead, label, marks, children }) {
  const { at, last, playing, speed, go, toggle, faster } = playhead;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const slide = (event) => go(event.currentTarget.valueAsNumber);
  return html`<div class="replay-transport">
    <div class="replay-slider">
      ${children}
      <svg viewBox=${`0 0 ${Math.max(last, 1)} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d=${marks.map((frame) => `M${frame} 0v1`).join("")} />
      </svg>
      <input type="range" min="0" max=${last} value=${at} aria-label=${t("replay-slider")} aria-valuetext=${label} onInput=${slide} />
    </div>
    <${Button} kind="quiet" icon="west" label=${t("replay-back")} onClick=${() => go(at - 1)} />
    <${Button} kind="primary" icon=${playing ? "pause" : "play"} label=${t(playing ? "replay-pause" : "replay-play")} onClick=${toggle} />
    <${Button} kind="quiet" icon="east" label=${t("replay-forward")} onClick=${() => go(at + 1)} />
    <${Button} kind="quiet" class="replay-speed" label=${t("replay-speed", { speed })} onClick=${faster}>×${speed}<//>
    <p class="replay-round small">${label}</p>
  </div>`;
}
