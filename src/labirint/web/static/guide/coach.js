import { startGuide } from "../game/making.js";
import { Button } from "../kit/button.js";
import { html } from "../kit/ui.js";
import { needWords, t } from "../kit/words.js";
import { lessonAfter } from "./lessons.js";

needWords("guide");

/** After more steps than this the player has strayed, and the coach's directions no longer fit. */
const LONGEST_LESSON = 4;

/** @param {{game: string, reports: import("../game/types.js").Report[]}} props */
export function Coach({ game, reports }) {
  const { name, press, stepsSince, number, total } = lessonAfter(game, reports);
  return html`<p class="coach" role="status" data-lesson=${name} data-press=${stepsSince ? "" : press}>
    <b>${t("guide-progress", { number, total })}</b> ${t(`guide-${game}-${name}`)}
    ${stepsSince > LONGEST_LESSON && html` <${Button} kind="quiet" onClick=${() => startGuide(game)}>${t("guide-again")}<//>`}
  </p>`;
}
