import { html } from "../kit/ui.js";
import { needWords, t } from "../kit/words.js";
import { lessonAfter } from "./lessons.js";

needWords("guide");

/** @param {{game: string, reports: import("../game/types.js").Report[]}} props */
export function Coach({ game, reports }) {
  const { name, number, total } = lessonAfter(game, reports);
  return html`<p class="coach" role="status" data-lesson=${name}>
    <b>${t("guide-progress", { number, total })}</b> ${t(`guide-${game}-${name}`)}
  </p>`;
}
