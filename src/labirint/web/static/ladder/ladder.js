// The page with all the levels.

import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { describeTurns, playLevel, Stars } from "./levels.js";
import { describeTotal, useLevels } from "./progress.js";

/** @param {{level: import("./progress.js").Level, number: number, isNext: boolean}} props */
function Rung({ level, number, isNext }) {
  const { name, title, idea, stars, taken } = level;
  return html`<li><${Button} class=${classes("rung", isNext && "rung-next")} onClick=${() => playLevel(name)}>
    <span class="rung-number">${number}</span>
    <span>${title}</span>
    <${Stars} stars=${stars} />
    <small>${taken === null ? idea : t("ladder-best", { turns: describeTurns(level, taken) })}</small>
  <//></li>`;
}

export function LadderPage() {
  const { value: levels, problem, reload } = useLevels();
  useTitle(t("ladder-title"));
  if (!levels) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const next = levels.find(({ taken }) => taken === null);
  return html`<div class="page narrow">
    <div class="stack heading">
      <div class="row spread"><h1>${t("ladder-title")}</h1><span class="badge marked">${describeTotal(levels)}</span></div>
      <p>${t("ladder-lead")}</p>
    </div>
    ${[...new Set(levels.map(({ game }) => game))].map(
      (game) => html`<section class="stack" key=${game}>
        <h2>${t(`name-game-${game}`)}</h2>
        <ol class="plain-list rungs">
          ${levels.map(
            (level, index) =>
              level.game === game &&
              html`<${Rung} key=${level.name} level=${level} number=${index + 1} isNext=${level === next} />`,
          )}
        </ol>
      </section>`,
    )}
  </div>`;
}
