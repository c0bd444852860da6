// The placements of other scraps that fit the open sheet.

import { t } from "../app/words.js";
import { Dialog } from "../ui/dialog.js";
import { classes, html } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { Thumbnail } from "./scrap-list.js";
import { titleOf, verdictOf } from "./wording.js";

/** @typedef {import("./sheets.js").Fit & {laid: number, chance: number | null}} Hint */

// In percent.
export const LIKELY = 80;

/** @param {number | null} chance */
export const chanceWords = (chance) =>
  t(chance ? "notebook-hint-chance" : "notebook-hint-guess", { chance: chance ?? 0 });

/**
 * @param {object} props
 * @param {import("./keeper.js").Keeper} props.keeper
 * @param {import("./open-sheet.js").OpenSheet} props.view
 * @param {(sheet: import("./sheets.js").Sheet, hint: Hint) => void} props.onLay
 * @param {() => void} props.onClose
 */
export function Hints({ keeper, view, onLay, onClose }) {
  const scrap = view.sheet.number;
  const { arrangement } = keeper.state.value;
  const { value: loaded, problem } = useLoaded(
    async () => ({ arrangement, answer: await keeper.ask("hints", { scrap }) }),
    [scrap, arrangement],
  );
  const value = loaded?.arrangement === arrangement ? loaded.answer : null;
  /** @param {Hint} hint */
  const card = (hint) => {
    const sheet = view.homes[hint.laid];
    return html`<li class="scrap-card">
      <button type="button" class="scrap-face" onClick=${() => onLay(sheet, hint)}>
        <${Thumbnail} sheet=${sheet} fit=${hint} />
        <strong>${hint.laid === scrap ? t("notebook-hint-repeat") : titleOf(sheet, view.drawing)}</strong>
        <small>${verdictOf(hint)}</small>
        <span class=${classes("badge", (hint.chance ?? 0) >= LIKELY && "marked")}>${chanceWords(hint.chance)}</span>
      </button>
    </li>`;
  };
  const hints = value?.hints.filter((/** @type {Hint} */ hint) => view.homes[hint.laid]);
  return html`<${Dialog} wide title=${t("notebook-hints-title")} onClose=${onClose}>
    ${problem && html`<p class="note problem" role="alert">${problem}</p>`}
    ${!value && !problem && html`<${Loading} />`}
    ${value && html`<p class="muted">${t(hints.length ? "notebook-hints-about" : "notebook-hints-none")}</p>`}
    ${hints?.length > 0 && html`<ul class="scrap-cards plain-list">${hints.map(card)}</ul>`}
    ${value?.untried > 0 && html`<p class="muted small">${t("notebook-hints-partial", { count: value.untried })}</p>`}
  <//>`;
}
