// A test walk is a real game alone, with its author as the referee, kept out of "my games".

import { t } from "../app/words.js";
import { Play } from "../play/play.js";
import { LiveView } from "../replay/replay.js";
import { api, newKey } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { Tabs } from "../ui/tabs.js";

/** @typedef {{id: string, token: string, hostToken: string}} Walk */

/** @param {import("./checking.js").Check} check @returns {Promise<Walk>} */
export async function beginWalk({ draft, text }) {
  const body = { game: draft.game, mode: "solo", organiser: "referee", map: text, key: newKey() };
  const { id, host_token: hostToken } = await api("/api/games", { body });
  const { token } = await api(`/api/games/${id}/players`, {
    body: { name: t("editor-walker"), key: newKey() },
  });
  return { id, token, hostToken };
}

/** @param {{walk: Walk, isSecret?: boolean, onClose: () => void}} props */
export function TestWalk({ walk: { id, token, hostToken }, isSecret, onClose }) {
  const [pane, setPane] = useState("blind");
  const back = html`<${Button} icon="pencil" onClick=${onClose}>${t("editor-back")}<//>`;
  if (isSecret) {
    return html`<div class="row tight editor-secret-bar">${back}</div>
      <${Play} id=${id} token=${token} overlooked>${back}<//>`;
  }
  const tabs = ["blind", "map"].map((name) => ({ name, label: t(`editor-walk-${name}`) }));
  return html`<div class="row tight editor-bar">${back}<${Tabs} tabs=${tabs} value=${pane} onChange=${setPane} /></div>
    ${
      pane === "blind"
        ? html`<${Play} id=${id} token=${token}>${back}<//>`
        : html`<div class="editor-watch"><${LiveView} id=${id} token=${hostToken} /></div>`
    }`;
}
