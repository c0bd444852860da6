import { t } from "../app/words.js";
import { serverTime } from "../server/api.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Countdown, UNITS } from "../ui/time.js";
import { hasTriumphed, titleOf, verdictOf, waitsForMe } from "./titles.js";

/** @typedef {import("./types.js").Game} Game */

const NAMES_SHOWN = 3;

/** @param {string[]} names */
export function someNames(names) {
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN
    ? t("game-and-others", { shown, count: names.length - NAMES_SHOWN })
    : shown;
}

/** A Treasure run holds nobody up from move to move, so it has no turns to announce. @param {Game} game */
function isMyTurn(game) {
  return waitsForMe(game) && (game.game === "ring" || game.status === "waiting");
}

/** What the game is waiting for, in one line. @param {Game} game */
export function situationOf(game) {
  const { you, status, waiting_for: awaited } = game;
  if (verdictOf(game)) return verdictOf(game);
  if (status === "paused") return t("game-paused");
  if (you?.pilot) return t("game-piloted");
  if (you?.explore && game.mode === "solo") return t("game-exploring");
  if (you?.asleep) return t("game-asleep");
  if (status === "waiting" && game.mode === "duel")
    return t(you?.my_turn ? "game-draw-yours" : "game-awaits-labyrinths");
  if (status === "waiting") return t(you?.my_turn ? "game-first-order" : "game-awaits-start");
  if (you?.on_board === false) return t("game-joining");
  if (game.players.some(({ name, late }) => late && name === you?.name)) return t("game-late");
  if (isMyTurn(game)) return t("game-your-turn");
  if (awaited?.length && game.mode !== "solo") return t("game-awaits", { names: someNames(awaited) });
  return t(you ? `game-goal-${game.game}` : "game-going-on");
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
  const round =
    game.round !== undefined && game.status === "playing" && t("game-round", { round: game.round + 1 });
  return [round, titleOf(game)].filter(Boolean).join(" · ");
}

/** @param {{game: Game, connected: boolean, children?: import("../ui/html.js").Children}} props */
export function StatusBar({ game, connected, children }) {
  const deadline = deadlineOf(game);
  const mood = !connected
    ? "status-offline"
    : hasTriumphed(game)
      ? "status-won"
      : isMyTurn(game) && "status-mine";
  return html`<div class=${classes("status", mood)}>
    <${Button} kind="quiet" class="to-home" icon="labyrinth" label=${t("page-home")} href="/" />
    <div class="grow">
      <h1 class="status-title" aria-live="polite">${connected ? situationOf(game) : t("game-reconnecting")}</h1>
      <p class="status-detail">
        ${deadline && html`<b class="deadline"><${Icon} name="clock" /> <${Countdown} until=${deadline} /></b> · `}
        ${secondLine(game)}
      </p>
    </div>
    ${children}
  </div>`;
}
