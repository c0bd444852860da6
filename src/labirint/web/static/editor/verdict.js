// What the check has found: what is left, what is wrong and where, and how long the way is.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { Switch } from "../ui/fields.js";
import { classes, html, useEffect, useRef } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { leftOf, toolsOf, wordFor } from "./tools.js";

/** @typedef {import("./checking.js").Check} Check @typedef {import("../map/cells.js").Draft} Draft */

/** These are said in one line, as what is left to place. */
const ABSENCES = ["map-strict-too-few", "map-strict-lacks", "map-no-entrance", "map-no-exit"];
const MOST_SHOWN = 20;

/** @param {Check} check */
export const flawsOf = (check) => check.faults.filter(({ code }) => !ABSENCES.includes(code));

/** @param {Check} check */
const hasOnlyAdvice = (check) => partOf(check.draft.game, "editor").isLenient(check);

/** @param {Check} check */
function standingOf(check) {
  if (check.fits) return check.faults.length ? "plays" : "ready";
  if (hasOnlyAdvice(check)) return "unfinished";
  return flawsOf(check).length ? "flaws" : "unfinished";
}

/** A few words on how far along the draft is. @param {{check: Check, stale: boolean}} props */
export function Standing({ check, stale }) {
  const state = standingOf(check);
  return html`<p class=${classes("editor-standing small", state, stale && "stale")} role="status">
    <button type="button" onClick=${() => document.querySelector(".editor-findings")?.scrollIntoView({ block: "nearest" })}>
      ${state === "ready" && html`<${Icon} name="check" />`}${t(`editor-${state}`, { count: flawsOf(check).length })}
    </button>
  </p>`;
}

/** @param {{faults: import("./checking.js").Fault[], areAdvice?: boolean, onPoint: (cell: string) => void}} props */
function Faults({ faults, areAdvice, onPoint }) {
  return html`<ul class=${classes("plain-list editor-faults small", areAdvice && "advice")}>
    ${faults
      .slice(0, MOST_SHOWN)
      .map(
        ({ text, cell }) =>
          html`<li>${cell ? html`<button type="button" onClick=${() => onPoint(cell)}>${text}</button>` : text}</li>`,
      )}
    ${faults.length > MOST_SHOWN && html`<li>${t("map-more-faults", { count: faults.length - MOST_SHOWN })}</li>`}
  </ul>`;
}

/** Why the draft cannot be finished. On a phone it begins below the screen's edge. @param {{faults: import("./checking.js").Fault[], onPoint: (cell: string) => void}} props */
export function Obstacles({ faults, onPoint }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [faults]);
  return html`<div class="editor-obstacles" role="alert" ref=${element}>
    <strong>${t("editor-finish-failed")}</strong><${Faults} faults=${faults} onPoint=${onPoint} />
  </div>`;
}

/** @param {{par: number | null, level?: string}} props */
function Par({ par, level }) {
  if (par === null) return html`<p class="small">${t("editor-no-par")}</p>`;
  return html`<div class="editor-par">
    <p class="row tight"><strong>${t("editor-par", { moves: par })}</strong>${level && html`<span class="badge marked">${level}</span>`}</p>
    <p class="small muted">${t("editor-par-about")}</p>
  </div>`;
}

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {import("./checking.js").Verdict & {check: Check}} props.verdict
 * @param {{name: string, title: string}[]} props.presets
 * @param {boolean} props.showsWay
 * @param {(shown: boolean) => void} props.onShowWay
 * @param {(cell: string) => void} props.onPoint
 */
export function Findings({
  draft,
  verdict: { check, par, level, problem },
  presets,
  showsWay,
  onShowWay,
  onPoint,
}) {
  const left = toolsOf(draft.game)
    .map((tool) => ({ name: wordFor(draft.game, tool.name), count: leftOf(tool, draft, check.wanted) }))
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => (count > 1 ? `${name}\u00a0×${count}` : name));
  const flaws = flawsOf(check);
  const way = check.best_way;
  return html`<section class="stack editor-findings" aria-label=${t("editor-check")}>
    ${problem && html`<p class="note problem" role="alert">${problem}</p>`}
    ${check.fits && check.faults.length > 0 && html`<p class="small">${t("editor-not-strict")}</p>`}
    ${!check.fits && hasOnlyAdvice(check) && html`<p class="small">${t("editor-unwinnable")}</p>`}
    ${
      left.length > 0 &&
      check.faults.length > flaws.length &&
      html`<p class="small"><strong>${t("editor-left-to-place")}</strong> ${left.join(", ")}.</p>`
    }
    ${flaws.length > 0 && html`<${Faults} faults=${flaws} areAdvice=${hasOnlyAdvice(check)} onPoint=${onPoint} />`}
    ${way && html`<${Switch} label=${t("editor-best-way", { moves: way.moves, lives: way.lives })} checked=${showsWay} onChange=${onShowWay} />`}
    ${par !== undefined && html`<${Par} par=${par} level=${presets.find(({ name }) => name === level)?.title} />`}
  </section>`;
}
