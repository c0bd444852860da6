// The powers that give nothing away, which an organiser has even when they play.

import { needWords, t } from "../app/words.js";
import { api, newKey } from "../server/api.js";
import { strengthOptions } from "../setup/bots.js";
import { PaceFields } from "../setup/pace.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Form, Select, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";

needWords("referee");

/** @typedef {import("../game/live.js").Table} Table */

/** The keys of commands that got no answer, so that a second press does not play one twice. @type {Map<string, string>} */
const unanswered = new Map();

/** @param {Table} table @param {string} type @param {Record<string, unknown>} [details] */
export async function command({ id, hostToken }, type, details) {
  const asked = JSON.stringify([id, type, details]);
  const key = unanswered.get(asked) ?? newKey();
  // Only the latest is kept: after another command, the same one is meant anew.
  unanswered.clear();
  unanswered.set(asked, key);
  const answer = await api(`/api/games/${id}/commands`, {
    token: hostToken,
    body: { type, ...details, key },
  });
  unanswered.delete(asked);
  return answer;
}

/** A line of text and its button. @param {{label: string, action: string, onSend: (text: string) => Promise<unknown>}} props */
export function LineForm({ label, action, onSend, ...rest }) {
  const [text, setText] = useState("");
  return html`<${Form} class="row bottom" onSubmit=${() => onSend(text).then(() => setText(""))}>
    <div class="grow"><${TextField} label=${label} value=${text} onChange=${setText} required ...${rest} /></div>
    <${Button} type="submit" icon="send" label=${action} />
  <//>`;
}

/** @param {{table: Table}} props */
export function AddBot({ table }) {
  const [strength, setStrength] = useState("medium");
  if (!table.hostToken || !table.game.joinable) return null;
  return html`<${Form} class="row bottom" onSubmit=${() => command(table, "bot", { strength })}>
    <div class="grow"><${Select} label=${t("referee-bot")} value=${strength} options=${strengthOptions()} onChange=${setStrength} /></div>
    <${Button} type="submit" icon="plus" label=${t("referee-add-bot")} />
  <//>`;
}

/** @param {{table: Table, current: import("../server/answers.js").Pace}} props */
function ChangePace({ table, current }) {
  const [pace, setPace] = useState(current);
  return html`<details>
    <summary>${t("referee-pace")}</summary>
    <${Form} onSubmit=${() => command(table, "pace", pace).then(() => table.game.you || toast(t("referee-pace-set")))}>
      <${PaceFields} game=${table.game.game} pace=${pace} started=${table.game.status !== "waiting"} onChange=${setPace} />
      <${Button} type="submit">${t("referee-set-pace")}<//>
    <//>
  </details>`;
}

/** @param {{table: Table, settings?: import("../ui/html.js").Children, children?: import("../ui/html.js").Children}} props */
export function OrganiserPowers({ table, settings, children }) {
  const { game } = table;
  if (game.status === "over") return null;
  const mayEnd = game.mode !== "duel" || game.status === "waiting" || game.organiser === "referee";
  // An organiser who plays is shown the notice itself, like everyone else.
  const announce = (/** @type {string} */ text) =>
    command(table, "announce", { text }).then(() => game.you || toast(t("referee-announced")));
  const ending = game.mode === "race" ? "referee-close" : "referee-end";
  const end = async () => {
    const question = {
      title: t(`${ending}-title`),
      text: t(`${ending}-hint`),
      yes: t(ending),
      danger: true,
    };
    if (await ask(question)) await command(table, "end");
  };
  return html`
    ${game.you && html`<h2>${t("referee-organiser")}</h2>`}
    ${children}
    <${LineForm} label=${t("referee-announcement")} action=${t("referee-announce")} maxlength="2000"
      onSend=${announce} />
    ${settings}
    ${game.pace && html`<${ChangePace} table=${table} current=${game.pace} />`}
    ${mayEnd && html`<${Button} kind="danger" onClick=${end}>${t(ending)}<//>`}
  `;
}
