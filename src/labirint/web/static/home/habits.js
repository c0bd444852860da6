// The two tiles that a player comes back for.

import { t } from "../app/words.js";
import { useDays } from "../daily/days.js";
import { openDaily } from "../game/daily.js";
import { describeTotal, useLevels } from "../ladder/progress.js";
import { html } from "../ui/html.js";
import { Tile } from "./tile.js";

function DailyTile() {
  const { value } = useDays();
  const isDone = value?.days[0].result;
  const facts = [
    value?.streak && t("daily-streak", { count: value.streak }),
    t(isDone ? "daily-done" : "daily-waits"),
  ];
  const hint = value?.streak ? facts.join(" · ") : t("home-daily-hint");
  const doing = isDone ? { href: "/daily" } : { onClick: openDaily };
  return html`<${Tile} icon="calendar" title=${t("home-daily")} hint=${hint} ...${doing} />`;
}

function LadderTile() {
  const { value: levels } = useLevels();
  const hint = levels?.some(({ stars }) => stars) ? describeTotal(levels) : t("ladder-hint");
  return html`<${Tile} icon="steps" title=${t("ladder-title")} hint=${hint} href="/ladder" />`;
}

export const Habits = () => html`<div class="tiles habits"><${DailyTile} /><${LadderTile} /></div>`;
