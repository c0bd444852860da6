import { t } from "../app/words.js";
import { explain } from "../server/api.js";
import { classes, html, useLayoutEffect, useRef, useState } from "./html.js";
import { Icon } from "./icon.js";
import { Shared, useShared } from "./shared.js";

const LONGEST_MS = 12_000;

/** One that the player has unfolded stays until they close it. @typedef {{text: string, problem: boolean, unfolded?: boolean}} Entry */

const shown = new Shared(/** @type {Entry[]} */ ([]));

/** @param {Entry} entry @param {Entry[]} successors */
const replace = (entry, ...successors) =>
  shown.set(shown.value.flatMap((other) => (other === entry ? successors : [other])));

/** @param {string} text */
export function toast(text, { problem = false } = {}) {
  const entry = { text, problem };
  shown.set([...shown.value.filter((other) => other.text !== text).slice(-2), entry]);
  const countDown = () => setTimeout(() => replace(entry), Math.min(LONGEST_MS, 2500 + 50 * text.length));
  // What comes while the player is in another tab waits to be read.
  if (document.hidden) document.addEventListener("visibilitychange", countDown, { once: true });
  else countDown();
}

/** @param {unknown} error */
export function toastError(error) {
  toast(explain(error), { problem: true });
}

/** @param {{entry: Entry}} props */
function Toast({ entry }) {
  const { text, problem, unfolded } = entry;
  const words = useRef(/** @type {HTMLElement | null} */ (null));
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ target }]) => setCut(target.scrollHeight > target.clientHeight + 1));
    sizes.observe(/** @type {HTMLElement} */ (words.current));
    return () => sizes.disconnect();
  }, []);
  /** @param {string} icon @param {string} label @param {() => void} onClick */
  const control = (icon, label, onClick) =>
    html`<button type="button" title=${label} aria-label=${label} onClick=${onClick}><${Icon} name=${icon} /></button>`;
  return html`<div class=${classes("toast", problem && "problem", unfolded && "unfolded")}>
    <p ref=${words} tabindex=${unfolded ? 0 : undefined}>${text}</p>
    <div>
      ${control("close", t("page-dismiss"), () => replace(entry))}
      ${isCut && !unfolded && control("south", t("page-read-all"), () => replace(entry, { ...entry, unfolded: true }))}
    </div>
  </div>`;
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
    ${toasts.map((entry) => html`<${Toast} key=${entry.text} entry=${entry} />`)}
  </div>`;
}
