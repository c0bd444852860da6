// In place of the buttons, once the seat has nothing more to do.

import { navigate } from "../app/router.js";
import { t } from "../app/words.js";
import { OtherDay } from "../game/daily.js";
import { playAnother } from "../game/making.js";
import { Souvenirs } from "../game/souvenirs.js";
import { partOf } from "../games/parts.js";
import { TryAgain } from "../guide/coach.js";
import { api } from "../server/api.js";
import { keepGame, myGame } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

/** @typedef {import("../game/live.js").Table} Table */

/** A run's moves beside the par and the shortest way. @param {{table: Table}} props */
function Figures({ table: { id, token, game } }) {
  const result = game.you?.result;
  const path = `/api/games/${id}/labyrinths/${game.you?.labyrinth}/par`;
  const { value } = useLoaded(async () => result && api(path, { token }), [Boolean(result)]);
  if (!result) return null;
  const figures = {
    moves: result.moves,
    ...Object.fromEntries(partOf(game.game, "menu").scores.map((name) => [name, result[name]])),
    par: value?.par,
    best: value?.shortest_way,
  };
  return html`<dl class="figures">
    ${Object.entries(figures).map(
      ([name, figure]) =>
        html`<div key=${name}><dt>${t(`turn-figure-${name}`)}</dt><dd>${figure ?? "—"}</dd></div>`,
    )}
  </dl>
  <p class="small muted figures-key">${t("turn-figures-key")}</p>`;
}

/** @param {{table: Table, guided?: boolean}} props */
function Again({ table: { id, token, game }, guided }) {
  if (game.mode === "solo") {
    const failed = guided && game.winner !== game.you?.name;
    return html`${failed && html`<${TryAgain} game=${game.game} kind="primary" />`}
    <${Button} kind=${failed ? undefined : "primary"} onClick=${() => playAnother(game)}>
      ${t(guided ? "guide-play" : "turn-again")}
    <//>`;
  }
  if (game.mode === "daily") return html`<${OtherDay} id=${id} />`;
  if (game.mode !== "duel" || game.status !== "over" || game.player_count < 2) return null;
  const rematch = async () => {
    const known = game.rematch && myGame(game.rematch);
    const next = known || (await api(`/api/games/${id}/rematch`, { token, method: "POST" }));
    keepGame(next.id, { token: next.token });
    navigate(`/g/${next.id}`);
  };
  return html`<${Button} kind="primary" icon="swords" onClick=${rematch}>
    ${t(game.rematch ? "turn-to-rematch" : "turn-rematch")}
  <//>`;
}

/** `children` replace its buttons, and its word on what comes next. @param {{table: Table, guided?: boolean, children?: import("../ui/html.js").Children}} props */
export function Ending({ table, guided, children }) {
  const { id, game } = table;
  const learnt = guided && game.winner === game.you?.name;
  return html`<div class="controls ending">
    ${learnt ? html`<p class="coach">${t(`guide-${game.game}-done`)}</p>` : html`<${Figures} table=${table} />`}
    ${game.status !== "over" && !children && html`<p class="note small">${t(`turn-wait-${game.mode}`)}</p>`}
    ${children ?? html`<${Again} table=${table} guided=${guided} /><${Souvenirs} id=${id} game=${game} />`}
  </div>`;
}
