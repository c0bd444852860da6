// A duel before its runs: each side hands in a labyrinth.

import { needWords, t } from "../app/words.js";
import { api } from "../server/api.js";
import { MapUpload } from "../setup/upload.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Form, Select } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { SharedLink } from "./links.js";

needWords("setup");

/** @typedef {import("./live.js").Table} Table */

const DIFFICULTIES = ["easy", "normal", "hard"];

/** @param {{label: string, value: string, onChange: (preset: string) => void}} props */
export function DifficultyField(props) {
  return html`<${Select} ...${props} options=${DIFFICULTIES.map((value) => ({ value, label: t(`preset-${value}`) }))} />`;
}

/** @param {{table: Table}} props */
function HandIn({ table: { id, token, game } }) {
  const [preset, setPreset] = useState(DIFFICULTIES.find((name) => name === game.preset) ?? "normal");
  const isSmall = Boolean(game.terms?.largest);
  /** @param {string} title @param {Record<string, unknown>} body */
  const lock = async (title, body) => {
    if (await ask({ title, text: t("game-lock-hint"), yes: t("game-lock") }))
      await api(`/api/games/${id}/labyrinth`, { token, body });
  };
  /** @param {string} map @param {string} name */
  const upload = (map, name) => lock(t("game-lock-title", { name }), { map });
  return html`<section class="card stack">
    <h2>${t("game-hand-in")}</h2>
    <p>${t("game-hand-in-hint")} ${t("game-lock-hint")}</p>
    <${Button} kind="primary" icon="pencil" href=${`/editor?duel=${id}`}>${t("game-draw")}<//>
    <${Form} class="row bottom" onSubmit=${() => lock(t("setup-generate-title"), isSmall ? {} : { preset })}>
      ${!isSmall && html`<${DifficultyField} label=${t("game-difficulty")} value=${preset} onChange=${setPreset} />`}
      <${Button} class="grow" type="submit" icon="dice">${t("game-generate")}<//>
    <//>
    <${MapUpload} onMap=${upload} />
  </section>`;
}

/** @param {{table: Table}} props */
export function DuelLobby({ table }) {
  const { id, game } = table;
  const locked = game.you && game.labyrinths[game.you.seat].commitment;
  return html`
    ${
      locked
        ? html`<p class="card"><${Icon} name="lock" /> ${t("game-locked")}</p>`
        : html`<${HandIn} table=${table} />`
    }
    ${
      game.joinable &&
      html`<section class="card stack">
        <h2>${t("game-invite-rival")}</h2>
        <${SharedLink} label=${t("game-invite-title")} path=${`/g/${id}`} />
      </section>`
    }
  `;
}
