// A seat's own settings.

import { t } from "../app/words.js";
import { PrivateLinkButton } from "../game/links.js";
import { LinkToTelegram } from "../game/telegram.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Form, NumberField, Switch } from "../ui/fields.js";
import { html, useEffect, useState } from "../ui/html.js";
import { NotifySwitch } from "./attention.js";
import { CuesSwitch } from "./cues.js";
import { KeysHelp } from "./keys.js";
import { confirmResigning } from "./orders.js";

/** @typedef {import("../game/live.js").Table} Table */
/** @typedef {import("./orders.js").Orders} Orders */

/** @param {{stops: Record<string, boolean>, orders: Orders}} props */
function Stops({ stops, orders }) {
  // A switch moves at once, and the server's word then replaces it.
  const [asked, setAsked] = useState({});
  useEffect(() => setAsked({}), [JSON.stringify(stops), orders.draft.returned]);
  /** @param {string} stop @param {boolean} on */
  const set = (stop, on) => {
    setAsked({ ...asked, [stop]: on });
    const label = t(on ? "turn-stop-on" : "turn-stop-off", { when: t(`turn-stop-${stop}`) });
    orders.send(`${on ? "" : "no "}stop on ${stop}`, label, { [stop]: on });
  };
  const shown = Object.assign({ ...stops, ...asked }, ...orders.letters.map((letter) => letter.stops));
  return html`<fieldset>
    <legend>${t("turn-stops")}</legend>
    ${Object.entries(shown).map(
      ([stop, on]) => html`<${Switch} key=${stop} label=${t(`turn-stop-${stop}`)} checked=${on}
        onChange=${(/** @type {boolean} */ next) => set(stop, next)} />`,
    )}
  </fieldset>`;
}

/** @param {{table: Table, orders: Orders}} props */
function Autopilot({ table: { id, token, game }, orders }) {
  const [turns, setTurns] = useState(50);
  const handOver = (/** @type {boolean} */ on) =>
    api(`/api/games/${id}/pilot`, { token, method: "PUT", body: { bot: on ? "strong" : null } });
  return html`<${Form} class="row bottom" onSubmit=${() => orders.send(`explore for ${turns} turns`, t("turn-explore"))}>
      <${NumberField} label=${t("turn-explore-turns")} value=${turns} least=${1} onChange=${setTurns} />
      <${Button} class="grow" type="submit" icon="bot">${t("turn-explore")}<//>
    <//>
    ${
      game.mode === "group" &&
      html`<${Button} icon="moon" onClick=${() => handOver(!game.you?.pilot)}>
        ${t(game.you?.pilot ? "turn-take-back" : "turn-hand-over")}
      <//>`
    }`;
}

/** With no `orders`, the seat has finished. @param {{table: Table, orders?: Orders, linkable: boolean}} props */
export function Settings({ table, orders, linkable }) {
  const { game } = table;
  const resign = async () => (await confirmResigning()) && orders?.send("resign", t("turn-resign"));
  const isWalking = orders && game.you && (game.mode !== "duel" || game.you.seq > 0);
  return html`
    ${orders && game.autopilot && game.you?.program && html`<${Autopilot} table=${table} orders=${orders} />`}
    ${isWalking && game.you?.stops && html`<${Stops} stops=${game.you.stops} orders=${orders} />`}
    <${CuesSwitch} />
    ${game.mode !== "solo" && game.status !== "over" && html`<${NotifySwitch} />${linkable && html`<${LinkToTelegram} ...${table} />`}`}
    ${linkable && html`<${PrivateLinkButton} table=${table} />`}
    ${isWalking && html`<${KeysHelp} game=${game.game} />`}
    ${orders && html`<${Button} kind="danger" icon="flag" onClick=${resign}>${t("turn-resign")}<//>`}
  `;
}
