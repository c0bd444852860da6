import { t } from "../app/words.js";
import { html } from "../ui/html.js";
import { describeTurns } from "./levels.js";

/** In sight during play. It folds, to give the map its room. @param {{game: import("../server/answers.js").GameView}} props */
export function LevelIdea({ game: { level } }) {
  if (!level) return null;
  return html`<details class="coach level-idea" open>
    <summary><b>${level.title}</b> <span>${t("ladder-goal", { turns: describeTurns(level, level.turns[2]) })}</span></summary>
    ${level.idea}
  </details>`;
}
