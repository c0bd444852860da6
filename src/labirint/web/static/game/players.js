import { t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { takesPrograms } from "../games/traits.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

needPart("menu");

/** @typedef {import("../server/answers.js").GameView} Game */
/** @typedef {import("../server/answers.js").PlayerView} Player */

/** @param {Game} game @param {Player} player @returns {string[]} */
function marksOf(game, { name, left, reason, asleep, late, on_board, pilot, running, bot }) {
  if (left) return [reason ?? "left"];
  const drawing = game.mode === "duel" && game.status === "waiting";
  const locked = game.labyrinths.some((labyrinth) => labyrinth.author === name && labyrinth.commitment);
  const awaited = game.waiting_for?.includes(name);
  const joining = on_board === false && game.status !== "over";
  const isAwaitingAll = game.status === "waiting" || (game.status !== "over" && takesPrograms(game.game));
  const marks = {
    first: game.status !== "waiting" && game.first === name && game.players.length > 1,
    awaited,
    ready: game.waiting_for && isAwaitingAll && !(awaited || late || joining || asleep || pilot || bot),
    late,
    joining,
    asleep,
    piloted: pilot,
    running,
    drawing: drawing && !locked,
    locked: drawing && locked,
    winner: game.winner === name,
  };
  return Object.entries(marks).flatMap(([mark, holds]) => (holds ? [mark] : []));
}

/** @param {{game: Game, actions?: (player: Player) => import("../ui/html.js").Children}} props */
export function Players({ game, actions }) {
  if (!game.players.length) return html`<p class="muted">${t("game-nobody-yet")}</p>`;
  // Those whose runs have ended are in the table of results.
  const players = game.players.filter(
    ({ name }) => actions || !game.results?.some((result) => result.name === name),
  );
  if (!players.length) return null;
  const unlisted = game.player_count - game.players.length;
  return html`<ul class="players plain-list" aria-label=${t("game-players")}>
    ${players.map(
      (player) => html`<li key=${player.name} class="row tight">
        <${Icon} name=${player.bot ? "bot" : "player"} />
        <span class="grow player-name">
          <bdi>${player.name}</bdi>${player.name === game.you?.name && html` <span class="muted">${t("game-you")}</span>`}
          ${player.bot && html`<small class="muted">${t(`preset-bot-${player.bot}`)}</small>`}
        </span>
        <span class="row player-marks">
          ${player.points !== undefined && html`<b>${t("game-points", { count: player.points })}</b>`}
          ${marksOf(game, player).map(
            (mark) => html`<span class=${classes("badge", ["awaited", "winner"].includes(mark) && "marked")}>
              ${t(mark === player.reason ? `game-outcome-${mark}` : `game-mark-${mark}`)}
            </span>`,
          )}
        </span>
        ${actions?.(player)}
      </li>`,
    )}
    ${unlisted > 0 && html`<li class="muted">${t("game-unlisted", { count: unlisted })}</li>`}
  </ul>`;
}

/** The runs that have ended. @param {{game: Game}} props */
export function Results({ game }) {
  if (!game.results?.length) return null;
  const scores = ["moves", ...partOf(game.game, "menu").scores];
  // A large race lists only its best results.
  const mine = game.you?.result;
  const results =
    !mine || game.results.some(({ name }) => name === mine.name) ? game.results : [...game.results, mine];
  return html`<table class="results">
    <caption class="visually-hidden">${t("game-results")}</caption>
    <thead>
      <tr>
        <th aria-label=${t("game-results-place")}>${t("game-results-number")}</th>
        <th>${t("game-results-name")}</th>
        ${scores.map((score) => html`<th>${t(`game-results-${score}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${results.map(
        ({ name, place, outcome, reason, ...counts }) =>
          html`<tr key=${name} class=${classes(name === game.you?.name && "results-mine")}>
            <td>${place ?? "—"}</td>
            <td><bdi>${name}</bdi> ${!place && html`<span class="badge">${t(`game-outcome-${reason ?? outcome}`)}</span>`}</td>
            ${scores.map((score) => html`<td>${counts[score]}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
