import { explain } from "./api.js";
import { Shared, useShared } from "./shared.js";
import { classes, html, useLayoutEffect, useRef } from "./ui.js";

/** @type {Shared<{text: string, problem: boolean}[]>} */
const shown = new Shared(/** @type {{text: string, problem: boolean}[]} */ ([]));

/** @param {string} text */
export function toast(text, { problem = false } = {}) {
  const entry = { text, problem };
  shown.set([...shown.value.filter((other) => other.text !== text).slice(-2), entry]);
  const countDown = () =>
    setTimeout(() => shown.set(shown.value.filter((other) => other !== entry)), 2500 + 50 * text.length);
  // What comes while the player is in another tab waits to be read.
  if (document.hidden) document.addEventListener("visibilitychange", countDown, { once: true });
  else countDown();
}

/** @param {unknown} error */
export function toastError(error) {
  toast(explain(error), { problem: true });
}

export function Toasts() {
  const toasts = useShared(shown);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // Only a popover that was opened later than a modal dialog is drawn above it.
  useLayoutEffect(() => {
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(toasts.length > 0);
  }, [toasts]);
  return html`<div class="toasts" role="status" popover="manual" ref=${box}>
    ${toasts.map(({ text, problem }) => html`<p key=${text} class=${classes("toast", problem && "problem")}>${text}</p>`)}
  </div>`;
}
