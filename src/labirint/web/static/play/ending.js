// In place of the buttons, once the seat has nothing more to do.

import { navigate } from "../app/router.js";
import { t } from "../app/words.js";
import { DailyEnding } from "../daily/ending.js";
import { playAnother } from "../game/making.js";
import { Souvenirs } from "../game/souvenirs.js";
import { partOf } from "../games/parts.js";
import { TryAgain } from "../guide/coach.js";
import { LevelOnward, LevelResult, Question } from "../ladder/ending.js";
import { Review } from "../review/review.js";
import { api } from "../server/api.js";
import { keepGame, myGame } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

/** @typedef {import("../game/live.js").Table} Table */

/** @param {Table} table @returns {import("../server/answers.js").Yardsticks | undefined} */
function useYardsticks({ id, token, game }) {
  const isWanted = Boolean(game.you?.result) && !game.level;
  const path = `/api/games/${id}/labyrinths/${game.you?.labyrinth}/par`;
  return useLoaded(async () => (isWanted ? api(path, { token }) : undefined), [isWanted]).value;
}

/** A run's moves beside the par and the shortest way. @param {{game: Table["game"], yardsticks: ReturnType<typeof useYardsticks>}} props */
function Figures({ game, yardsticks }) {
  const result = game.you?.result;
  if (!result) return null;
  const figures = {
    moves: result.moves,
    ...Object.fromEntries(partOf(game.game, "menu").scores.map((name) => [name, result[name]])),
    par: yardsticks?.par,
    best: yardsticks?.shortest_way,
  };
  return html`<dl class="figures">
    ${Object.entries(figures).map(
      ([name, figure]) =>
        html`<div key=${name}><dt>${t(`turn-figure-${name}`)}</dt><dd>${figure ?? "—"}</dd></div>`,
    )}
  </dl>
  <p class="small muted figures-key">${t("turn-figures-key")}</p>`;
}

/** @param {{table: Table, guided?: boolean, par?: number | null}} props */
function Again({ table, guided, par }) {
  const { id, token, game } = table;
  if (game.level) return html`<${LevelOnward} level=${game.level} />`;
  if (game.earlier_day)
    return html`<${Button} kind="primary" icon="calendar" href="/daily">${t("daily-all")}<//>`;
  if (game.mode === "solo") {
    const failed = guided && game.winner !== game.you?.name;
    return html`${failed && html`<${TryAgain} game=${game.game} kind="primary" />`}
    <${Button} kind=${failed ? undefined : "primary"} onClick=${() => playAnother(game)}>
      ${t(guided ? "guide-play" : "turn-again")}
    <//>`;
  }
  if (game.mode === "daily")
    return html`<${DailyEnding} table=${table} result=${game.you?.result} par=${par} />`;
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
  const yardsticks = useYardsticks(table);
  const { level } = game;
  if (level?.awaits_answer)
    return html`<div class="controls ending"><${Question} table=${table} question=${level.question} /></div>`;
  const outcome = level
    ? html`<${LevelResult} level=${level} />`
    : html`<${Figures} game=${game} yardsticks=${yardsticks} />`;
  return html`<div class="controls ending">
    ${learnt ? html`<p class="coach">${t(`guide-${game.game}-done`)}</p>` : outcome}
    ${!guided && html`<${Review} table=${table} />`}
    ${game.status !== "over" && !children && html`<p class="note small">${t(`turn-wait-${game.mode}`)}</p>`}
    ${children ?? html`<${Again} table=${table} guided=${guided} par=${yardsticks?.par} /><${Souvenirs} id=${id} game=${game} />`}
  </div>`;
}
