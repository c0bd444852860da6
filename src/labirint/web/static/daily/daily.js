// The page with the streak, the history against par, and the archive.

import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { openDaily } from "../game/daily.js";
import { myName, startGame } from "../game/making.js";
import { Button } from "../ui/button.js";
import { classes, html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { describeDate, loadDays, NextOne, useDays } from "./days.js";

/** @typedef {import("../server/answers.js").Day} Day @typedef {import("../server/answers.js").DayResult} Result */

/** @param {string} date */
const playDay = (date) =>
  startGame({ name: myName() || t("page-default-name") }, { path: `/api/daily/days/${date}` });

/** Par stands in the middle of every bar. @param {{result: Result, isPractice?: boolean}} props */
function AgainstPar({ result: { place, moves, par, players }, isPractice }) {
  const facts = [
    place ? t("daily-moves", { moves }) : t("daily-not-out"),
    place && par && t("daily-par", { par }),
    isPractice ? t("daily-practice") : place && t("daily-place", { place, players }),
  ];
  return html`<p class="small">${facts.filter(Boolean).join(" · ")}</p>
    ${
      place &&
      par &&
      html`<svg class=${classes("against-par", moves <= par && "within")} viewBox="0 0 2 1" preserveAspectRatio="none" aria-hidden="true">
        <rect y=".2" width=${Math.min(moves / par, 2)} height=".6" /><path d="M1 0v1" />
      </svg>`
    }`;
}

/** @param {{day: Day, isToday: boolean}} props */
function DayRow({ day: { date, race, in_archive, result, practice }, isToday }) {
  const said = describeDate(date);
  return html`<li class="day">
    <b>${isToday ? t("daily-today") : said}</b>
    <div>
      ${result && html`<${AgainstPar} result=${result} />`}
      ${practice && html`<${AgainstPar} result=${practice} isPractice />`}
      ${!result && !practice && html`<p class="small muted">${t("daily-not-played")}</p>`}
    </div>
    <div class="row tight">
      ${race && html`<${Button} kind="quiet" icon="list" href=${`/g/${race}`} label=${t("daily-table-of", { date: said })} />`}
      ${in_archive && html`<${Button} icon="play" label=${t("daily-play-day", { date: said })} onClick=${() => playDay(date)} />`}
    </div>
  </li>`;
}

/** Some days, and the way to those before them. @param {{page: import("./days.js").Days, skip: number}} props */
function DayRows({ page: { days, today, more }, skip }) {
  const [isWanted, setWanted] = useState(false);
  const next = skip + days.length;
  const { value, problem } = useLoaded(async () => isWanted && loadDays(next), [isWanted, today]);
  return html`${days.map((day) => html`<${DayRow} key=${day.date} day=${day} isToday=${day.date === today} />`)}
    ${value && html`<${DayRows} page=${value} skip=${next} />`}
    ${
      more &&
      !value &&
      html`<li>${problem ?? html`<${Button} kind="quiet" onClick=${() => setWanted(true)}>${t("daily-earlier")}<//>`}</li>`
    }`;
}

export function DailyPage() {
  const { value: page, problem, reload } = useDays();
  useTitle(t("daily-title"));
  if (!page) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const figures = { streak: page.streak, best: page.best_streak };
  return html`<div class="page narrow">
    <section class="card stack">
      <div class="stack heading"><h1>${t("daily-title")}</h1><p>${t("daily-lead")}</p></div>
      <dl class="streaks">
        ${Object.entries(figures).map(([name, figure]) => html`<div><dt>${t(`daily-figure-${name}`)}</dt><dd>${figure}</dd></div>`)}
      </dl>
      <${Button} kind="primary" onClick=${openDaily}>${t(page.days[0].result ? "daily-see" : "daily-play")}<//>
      <${NextOne} at=${page.next_at} />
    </section>
    <section class="stack heading">
      <h2>${t("daily-days")}</h2>
      <p class="small muted">${t("daily-archive-hint")}</p>
      <ul class="plain-list"><${DayRows} page=${page} skip=${0} /></ul>
    </section>
  </div>`;
}
