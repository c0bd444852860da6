// Who plays on the tablet, and on what terms.

import { t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { firstGameWith } from "../games/traits.js";
import { api, newKey } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Choices, Form, NumberField, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";

/**
 * @typedef {{names: string[], lives: number[], terms: string}} Plan
 * @typedef {{id: string, tokens: string[]}} Duel
 */

needPart("editor");

const duelGame = () => firstGameWith("duel") ?? "";

const LONGEST_NAME = 40;
const MOST_EXTRA_LIVES = 20;
/** A tablet may lie for weeks between two runs. */
const RUN_DEADLINE_S = 365 * 24 * 60 * 60;

/** @param {Plan} plan @returns {Promise<Duel>} */
async function makeDuel({ names, lives, terms }) {
  const body = {
    game: duelGame(),
    mode: "duel",
    name: names[0],
    terms,
    extra_lives: lives,
    run_deadline_s: RUN_DEADLINE_S,
  };
  const first = await api("/api/games", { body: { ...body, key: newKey() } });
  const second = await api(`/api/games/${first.id}/players`, { body: { name: names[1], key: newKey() } });
  return { id: first.id, tokens: [first.token, second.token] };
}

/** @param {{last?: Plan, onMade: (plan: Plan, duel: Duel) => void}} props */
export function TabletSetup({ last, onMade }) {
  const [plan, setPlan] = useState(
    last ?? { names: [t("tablet-parent"), t("tablet-child")], lives: [0, 2], terms: "kids" },
  );
  /** @param {"names" | "lives"} list @param {number} seat */
  const set = (list, seat) => (/** @type {string | number} */ value) =>
    setPlan({ ...plan, [list]: plan[list].map((old, index) => (index === seat ? value : old)) });
  const terms = ["kids", ...partOf(duelGame(), "editor").terms.filter((name) => name !== "kids")].map(
    (value) => ({
      value,
      label: t(`editor-terms-${value}`),
      hint: t(`tablet-terms-${value}`),
    }),
  );
  return html`<div class="page narrow">
    <h1>${t("tablet-title")}</h1>
    <p>${t("tablet-about")}</p>
    <${Form} class="card stack" onSubmit=${async () => onMade(plan, await makeDuel(plan))}>
      ${plan.names.map(
        (name, seat) => html`<div class="tablet-player">
          <${TextField} label=${t("tablet-name", { seat })} value=${name} required maxlength=${LONGEST_NAME} onChange=${set("names", seat)} />
          <${NumberField} label=${t("tablet-extra-lives")} value=${plan.lives[seat]} most=${MOST_EXTRA_LIVES} onChange=${set("lives", seat)} />
        </div>`,
      )}
      <${Choices} label=${t("editor-terms")} value=${plan.terms} options=${terms} onChange=${(/** @type {string} */ value) => setPlan({ ...plan, terms: value })} />
      <${Button} kind="primary" type="submit" icon="swords">${t("tablet-begin")}<//>
    <//>
  </div>`;
}
