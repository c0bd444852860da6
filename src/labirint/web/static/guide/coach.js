import { needWords, t } from "../app/words.js";
import { startGuide } from "../game/making.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { lessonAfter } from "./lessons.js";

needWords("guide");

/** @type {Record<string, string>} */
const ARROWS = { north: "↑", east: "→", south: "↓", west: "←" };

/** @param {{game: string, kind: "primary" | "quiet"}} props */
export function TryAgain({ game, kind }) {
  return html`<${Button} kind=${kind} onClick=${() => startGuide(game)}>${t("guide-again")}<//>`;
}

/** @param {{game: string, reports: import("../server/answers.js").SeatReport[]}} props */
export function Coach({ game, reports }) {
  const { name, press, way, count = 0, number, total } = lessonAfter(game, reports);
  return html`<p class="coach" role="status" data-lesson=${name} data-press=${press ?? way}>
    ${number > 0 && html`<b>${t("guide-progress", { number, total })}</b> `}
    ${t(`guide-${name}`, { arrow: ARROWS[way ?? ""] ?? "", count })}
    ${!number && html` <${TryAgain} game=${game} kind="quiet" />`}
  </p>`;
}
