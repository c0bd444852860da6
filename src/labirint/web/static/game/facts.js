// What every player is told about a game.

import { t } from "../app/words.js";
import { html } from "../ui/html.js";
import { describeMoment } from "../ui/time.js";
import { describeOption } from "./options.js";

/** @typedef {import("../server/answers.js").GameView} Game */

/** @param {{game: Game}} props */
export function Facts({ game }) {
  // Only the browser knows the reader's time zone.
  const closing = game.closes_at && t("game-fact-closes", { moment: describeMoment(game.closes_at) });
  const options = game.options ?? (game.you && game.labyrinths[game.you.labyrinth].options) ?? {};
  const list = (/** @type {unknown[]} */ lines) =>
    html`<ul class="facts">${lines.filter(Boolean).map((line) => html`<li>${line}</li>`)}</ul>`;
  const locked = game.labyrinths.filter(({ commitment }) => commitment);
  return html`<div class="stack">
    ${list([...game.facts_text, closing])}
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
