import { t } from "../app/words.js";
import { takesPrograms } from "../games/traits.js";
import { serverTime } from "../server/api.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Countdown, UNITS } from "../ui/time.js";
import { titleOf } from "./titles.js";

/** @typedef {import("../server/answers.js").GameView} Game */

const NAMES_SHOWN = 3;

/** @param {string[]} names */
export function someNames(names) {
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN
    ? t("game-and-others", { shown, count: names.length - NAMES_SHOWN })
    : shown;
}

/** My own deadline comes first. A run's matters only on its last day. @param {Game} game */
function deadlineOf({ deadline_at: round, draw_by: drawing, status, waiting_for: awaited, you }) {
  const own = you?.deadline_at;
  if (status !== "playing") return drawing;
  if (awaited) return own ?? round;
  return own && own - serverTime() < UNITS.days ? own : null;
}

/** @param {Game} game */
function secondLine(game) {
  // In strict turns a round is played bit by bit, so the view has the one that is going on.
  const round =
    game.round !== undefined &&
    game.status === "playing" &&
    t("game-round", { round: game.round + Number(takesPrograms(game.game)) });
  return [round, titleOf(game)].filter(Boolean).join(" · ");
}

/** @param {{game: Game, connected: boolean, children?: import("../ui/html.js").Children}} props */
export function StatusBar({ game, connected, children }) {
  const deadline = deadlineOf(game);
  const mood = connected ? game.mood : "offline";
  return html`<div class=${classes("status", mood && `status-${mood}`)}>
    <${Button} kind="quiet" class="to-home" icon="labyrinth" label=${t("page-home")} href="/" />
    <div class="grow">
      <h1 class="status-title" aria-live="polite">${connected ? game.situation_text : t("game-reconnecting")}</h1>
      <p class="status-detail">
        ${deadline && html`<b class="deadline"><${Icon} name="clock" /> <${Countdown} until=${deadline} /></b> · `}
        ${secondLine(game)}
      </p>
    </div>
    ${children}
  </div>`;
}
