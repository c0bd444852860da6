// What every player is told about a game.

import { hasWords, t } from "../app/words.js";
import { html } from "../ui/html.js";
import { describeMoment, describeSpan } from "../ui/time.js";
import { describeOption } from "./options.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {import("./types.js").Pace} pace */
export function describePace({ round_deadline_s, burst_rounds, sleep_after }) {
  return t("game-fact-pace", {
    span: describeSpan(round_deadline_s),
    burst: burst_rounds,
    missed: sleep_after,
  });
}

/** @param {Game} game */
function termsOf({ terms, players }) {
  if (!terms) return [];
  const [width, height] = terms.largest ?? [];
  return [
    terms.largest ? t("game-fact-terms-small", { width, height }) : t(`game-fact-terms-${terms.name}`),
    ...terms.extra_lives.map(
      (count, seat) =>
        count > 0 && t("game-fact-extra-lives", { count, name: players[seat]?.name ?? t("game-guest") }),
    ),
    t("game-fact-run-deadline", { span: describeSpan(terms.run_deadline_s) }),
  ];
}

/** @param {Game} game */
function originsOf({ labyrinths, preset }) {
  return labyrinths.map(({ author, commitment, uploaded }) => {
    if (!commitment) return false;
    if (author) return t(uploaded ? "game-fact-drawn-by" : "game-fact-generated-for", { name: author });
    if (uploaded) return t("game-fact-uploaded");
    return t("game-fact-generated", {
      preset: hasWords(`preset-${preset}`) ? t(`preset-${preset}`) : String(preset),
    });
  });
}

/** @param {{game: Game}} props */
export function Facts({ game }) {
  const together = game.mode !== "solo";
  const facts = [
    together &&
      (game.heir ? t("game-fact-heir", { name: game.heir }) : t(`game-fact-organiser-${game.organiser}`)),
    ...originsOf(game),
    ...termsOf(game),
    together && game.pace && describePace(game.pace),
    game.closes_at && t("game-fact-closes", { moment: describeMoment(game.closes_at) }),
    together && t(game.open_log ? "game-fact-open-log" : "game-fact-private"),
    game.paper && t("game-fact-paper"),
  ];
  const options = game.options ?? (game.you && game.labyrinths[game.you.labyrinth].options) ?? {};
  const list = (/** @type {unknown[]} */ lines) =>
    html`<ul class="facts">${lines.filter(Boolean).map((line) => html`<li>${line}</li>`)}</ul>`;
  const locked = game.labyrinths.filter(({ commitment }) => commitment);
  return html`<div class="stack">
    ${list(facts)}
    ${
      Object.keys(options).length > 0 &&
      html`<details>
        <summary>${t("game-options")}</summary>
        ${list(Object.entries(options).map(([name, value]) => describeOption(name, value)))}
      </details>`
    }
    ${locked.map(
      ({ author, commitment }) => html`<p class="small">
        <b>${author ? t("game-commitment-of", { name: author }) : t("game-commitment")}</b>
        <code class="commitment">${commitment}</code>
      </p>`,
    )}
    ${locked.length > 0 && html`<p class="small muted">${t("game-commitment-hint")}</p>`}
  </div>`;
}
