import { needWords, t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { isDeath, useDeaths } from "./deaths.js";

needWords("report");

/** @typedef {import("../game/types.js").Report} Report */

const ROUTINE = ["passed", "wall", "idle", "here", "refused", "stopped", "sees_someone", "beast_near"];
const BAD = ["died", "hurt", "perished", "lost", "delayed", "carried", "ring_destroyed"];
const GOOD = ["found", "got", "healed", "escaped", "won", "killed"];
const HIGHLIGHTS = 2;

/** The kit has its own place on the page, so its sentence is left out. @param {Report} report */
function wordsOf({ text, events, death }) {
  const here = events.find(({ type }) => type === "here");
  const brief = here ? text.replace(t("report-here", here), "") : text;
  return `${brief} ${death?.text ?? ""}`.trim();
}

/** @param {Report} report */
function isNews({ events }) {
  return events.some(({ type, on }) => !ROUTINE.includes(type) && on !== "empty");
}

/** @param {Report} report */
function tone({ events }) {
  const has = (/** @type {string[]} */ types) => events.some(({ type }) => types.includes(type));
  if (has(BAD)) return "report-bad";
  // A find must not drown out a warning.
  return has(["beast_near"]) && !has(["won"]) ? "report-warning" : has(GOOD) && "report-good";
}

/**
 * The last report, after the news since the report `since`.
 * @param {{table: import("../game/types.js").Table, reports: Report[], since: number}} props
 */
export function Latest({ table, reports, since }) {
  const deaths = useDeaths(table, reports, since);
  const diedEarlier = deaths.some((round) => round !== reports.at(-1)?.round);
  const passed = reports
    .slice(0, -1)
    .filter((report) => report.seq > since && isNews(report) && !isDeath(report));
  const shown = [...passed.slice(-HIGHLIGHTS + Number(diedEarlier)), ...reports.slice(-1)];
  return html`<div class="latest" role="log" aria-label=${t("turn-latest")}>
    ${diedEarlier && html`<p class="report report-bad">${t("turn-died", { count: deaths.length, round: Math.max(...deaths) })}</p>`}
    ${shown.map(
      (report) => html`<p key=${report.seq} class=${classes("report", tone(report))}>
        ${passed.includes(report) && html`<span class="muted" aria-hidden="true">${t("turn-earlier")} </span>`}${wordsOf(report)}
      </p>`,
    )}
    ${!shown.length && html`<p class="report muted">${t("turn-no-reports")}</p>`}
  </div>`;
}

/** Runs of like reports become one, the newest first. @param {Report[]} reports */
function folded(reports) {
  /** @type {{first: Report, last: Report}[]} */
  const runs = [];
  for (const report of reports) {
    const run = runs.at(-1);
    if (run && wordsOf(run.last) === wordsOf(report)) run.last = report;
    else runs.push({ first: report, last: report });
  }
  return runs.reverse();
}

/** @param {{reports: Report[], onEarlier: () => Promise<void>}} props */
export function History({ reports, onEarlier }) {
  return html`<div class="stack">
    <ol class="history plain-list" aria-label=${t("game-tab-reports")}>
      ${folded(reports).map(
        ({ first, last }) => html`<li key=${first.seq} class=${classes("report", tone(first))}>
          <span class="history-round">${first === last ? first.round : `${first.round}–${last.round}`}</span>
          <span>${wordsOf(first)}</span>
        </li>`,
      )}
    </ol>
    ${!reports.length && html`<p class="muted">${t("turn-history-empty")}</p>`}
    ${reports[0]?.seq > 1 && html`<${Button} onClick=${onEarlier}>${t("game-earlier")}<//>`}
  </div>`;
}
