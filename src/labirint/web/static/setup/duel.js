import { t } from "../app/words.js";
import { DifficultyField } from "../game/duel.js";
import { Choices, NumberField } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { strengthOptions } from "./bots.js";
import { SpanField } from "./pace.js";

/** @typedef {import("./plan.js").PlanProps} PlanProps */

const SMALL_PRESETS = ["kids"];

/** @param {PlanProps} props */
export function DuelFields({ plan, choices, change }) {
  const small = choices.games[plan.game].presets.filter(({ name }) => SMALL_PRESETS.includes(name));
  const worded = (/** @type {string} */ value) => ({
    value,
    label: t(`setup-terms-${value}`),
    hint: t(`setup-terms-${value}-hint`),
  });
  const terms = [
    worded("standard"),
    ...small.map(({ name, title, about }) => ({ value: name, label: title, hint: about })),
    worded("any"),
  ];
  return html`<${Choices} label=${t("setup-rival")} value=${plan.rival} onChange=${(/** @type {string} */ rival) => change({ rival })}
      options=${[{ value: "", label: t("setup-rival-friend") }, ...strengthOptions()]} />
    <${Choices} label=${t("setup-terms")} value=${plan.terms} options=${terms}
      onChange=${(/** @type {string} */ name) => change({ terms: name })} />
    ${
      plan.rival &&
      plan.terms === "standard" &&
      html`<${DifficultyField} label=${t("setup-bots-labyrinth")} value=${plan.preset}
        onChange=${(/** @type {string} */ preset) => change({ preset })} />`
    }`;
}

/** @param {PlanProps} props */
export function DuelExtras({ plan, change }) {
  const lives = (/** @type {number} */ side, /** @type {string} */ label) =>
    html`<${NumberField} label=${label} value=${plan.extra_lives[side]}
      onChange=${(/** @type {number} */ count) => change({ extra_lives: plan.extra_lives.with(side, count) })} />`;
  return html`<div class="columns">
    ${lives(0, t("setup-extra-mine"))}${lives(1, t("setup-extra-theirs"))}
    <${SpanField} label=${t("setup-run-deadline")} seconds=${plan.run_deadline_s}
      onChange=${(/** @type {number} */ run_deadline_s) => change({ run_deadline_s })} />
  </div>`;
}
