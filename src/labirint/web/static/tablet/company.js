// Who sits round the screen, and in which labyrinth.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { TRAITS } from "../games/traits.js";
import { api, newKey } from "../server/api.js";
import { BotsField } from "../setup/bots.js";
import { Button } from "../ui/button.js";
import { Choices, Form, Switch, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";

needWords("setup");
needStyles("setup/setup.css");

/**
 * @typedef {{names: string[], bots: string[], preset?: string, paper: boolean}} Plan
 * @typedef {{id: string, tokens: string[]}} Party the tokens are in the order of the plan's names
 */

const LONGEST_NAME = 40;
/** People at one table need no clock, and a screen may lie for weeks between two turns. */
const PATIENCE_S = 365 * 24 * 60 * 60;

/** @param {string} game @param {Plan} plan @returns {Promise<Party>} */
async function makeParty(game, { names: [name, ...others], bots, preset, paper }) {
  const pace = {
    start_players: 1 + others.length + bots.length,
    start_after_s: PATIENCE_S,
    round_deadline_s: PATIENCE_S,
  };
  const { id, token } = await api("/api/games", {
    body: { game, mode: "group", name, bots, preset, paper, ...pace, key: newKey() },
  });
  const tokens = [token];
  for (const other of others)
    tokens.push((await api(`/api/games/${id}/players`, { body: { name: other, key: newKey() } })).token);
  return { id, tokens };
}

/** @param {{game: string, last?: Plan, onMade: (plan: Plan, party: Party) => void}} props */
export function CompanySetup({ game, last, onMade }) {
  const { fewest_seats: fewest } = TRAITS[game];
  const [plan, setPlan] = useState(
    /** @type {Plan} */ (last ?? { names: Array(fewest).fill(""), bots: [], paper: false }),
  );
  const { value: choices, problem, reload } = useLoaded(() => api("/api/presets"), []);
  if (!choices) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const set = (/** @type {keyof Plan} */ field) => (/** @type {unknown} */ value) =>
    setPlan({ ...plan, [field]: value });
  /** @type {import("../server/answers.js").Preset[]} */
  const presets = choices.games[game].presets;
  const { names } = plan;
  /** @param {string} name @param {number} seat */
  const player = (name, seat) => html`<div class="row tight bottom screen-player">
    <${TextField} label=${t("screen-player", { number: seat + 1 })} value=${name} required maxlength=${LONGEST_NAME}
      onChange=${(/** @type {string} */ typed) => set("names")(names.with(seat, typed))} />
    ${names.length > fewest && html`<${Button} kind="quiet" icon="close" label=${t("screen-remove")} onClick=${() => set("names")(names.toSpliced(seat, 1))} />`}
  </div>`;
  return html`<div class="page narrow">
    <h1>${t("screen-title", { name: t(`name-game-${game}`) })}</h1>
    <p>${t("screen-about")}</p>
    <${Form} class="card stack" onSubmit=${async () => onMade(plan, await makeParty(game, plan))}>
      ${names.map(player)}
      <${Button} kind="quiet" icon="plus" onClick=${() => set("names")([...names, ""])}>${t("screen-add")}<//>
      <${Choices} label=${t("setup-labyrinth")} value=${plan.preset ?? choices.games[game].default_preset} onChange=${set("preset")}
        options=${presets.map(({ name, title, about }) => ({ value: name, label: title, hint: about }))} />
      <${BotsField} bots=${plan.bots} onChange=${set("bots")} />
      <${Switch} label=${t("setup-paper")} hint=${t("setup-paper-hint")} checked=${plan.paper} onChange=${set("paper")} />
      <${Button} kind="primary" type="submit" icon="people">${t("screen-begin")}<//>
    <//>
  </div>`;
}
