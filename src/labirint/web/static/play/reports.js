import { needWords, t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { tellsOfDeath, useDeaths } from "./deaths.js";

needWords("report");
needPart("play");

/** @typedef {import("../server/answers.js").SeatReport} Report */

const HIGHLIGHTS = 2;

/** @param {string} game @param {Report} report */
const wordsOf = (game, report) =>
  `${partOf(game, "play").wordsOf(report)} ${report.death?.text ?? ""}`.trim();

/** @param {string} game @param {Report} report */
function tone(game, { events }) {
  const found = partOf(game, "play").tones.find(([, types]) =>
    events.some(({ type }) => types.includes(type)),
  );
  return found && `report-${found[0]}`;
}

/**
 * The last report, after the news since the report `since`.
 * @param {{table: import("../game/live.js").Table, reports: Report[], since: number}} props
 */
export function Latest({ table, reports, since }) {
  const { game } = table.game;
  const deaths = useDeaths(table, reports, since);
  const diedEarlier = deaths.some((round) => round !== reports.at(-1)?.round);
  const passed = reports
    .slice(0, -1)
    .filter(
      (report) =>
        report.seq > since && report.events.some(partOf(game, "play").isNews) && !tellsOfDeath(game, report),
    );
  const shown = [...passed.slice(-HIGHLIGHTS + Number(diedEarlier)), ...reports.slice(-1)];
  return html`<div class="latest" role="log" aria-label=${t("turn-latest")}>
    ${diedEarlier && html`<p class="report report-bad">${t("turn-died", { ...table.game.options, count: deaths.length, round: Math.max(...deaths) })}</p>`}
    ${shown.map(
      (report) => html`<p key=${report.seq} class=${classes("report", tone(game, report))}>
        ${passed.includes(report) && html`<span class="muted" aria-hidden="true">${t("turn-earlier")} </span>`}${wordsOf(game, report)}
      </p>`,
    )}
    ${!shown.length && html`<p class="report muted">${t("turn-no-reports")}</p>`}
  </div>`;
}

/** Runs of like reports become one, the newest first. @param {string} game @param {Report[]} reports */
function folded(game, reports) {
  /** @type {{first: Report, last: Report}[]} */
  const runs = [];
  for (const report of reports) {
    const run = runs.at(-1);
    if (run && wordsOf(game, run.last) === wordsOf(game, report)) run.last = report;
    else runs.push({ first: report, last: report });
  }
  return runs.reverse();
}

/** @param {{game: string, reports: Report[], onEarlier: () => Promise<void>}} props */
export function History({ game, reports, onEarlier }) {
  return html`<div class="stack">
    <ol class="history plain-list" aria-label=${t("game-tab-reports")}>
      ${folded(game, reports).map(
        ({ first, last }) => html`<li key=${first.seq} class=${classes("report", tone(game, first))}>
          <span class="history-round">${first === last ? first.round : `${first.round}–${last.round}`}</span>
          <span>${wordsOf(game, first)}</span>
        </li>`,
      )}
    </ol>
    ${!reports.length && html`<p class="muted">${t("turn-history-empty")}</p>`}
    ${reports[0]?.seq > 1 && html`<${Button} onClick=${onEarlier}>${t("game-earlier")}<//>`}
  </div>`;
}
