// How a level ends: its question, its stars, and the way on.

import { t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Form } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { describeTurns, playLevel, Stars } from "./levels.js";

/** @typedef {import("../server/answers.js").PlayedLevel} Level */

/** The judgement comes with the game's next view. @param {{table: import("../game/live.js").Table, question: import("../server/answers.js").Question}} props */
export function Question({ table: { id, token }, question }) {
  const [choice, choose] = useState("");
  const send = () => api(`/api/games/${id}/answer`, { token, method: "PUT", body: { choice } });
  return html`<${Form} onSubmit=${send}>
    <fieldset class="level-question">
      <legend>${question.text}</legend>
      <p class="small muted">${t("ladder-question-hint")}</p>
      ${Object.entries(question.choices).map(
        ([name, words]) => html`<label key=${name}>
          <input type="radio" name="choice" checked=${name === choice} onChange=${() => choose(name)} />${words}
        </label>`,
      )}
    </fieldset>
    <${Button} kind="primary" type="submit" disabled=${!choice}>${t("ladder-answer")}<//>
  <//>`;
}

/** @param {{level: Level}} props */
export function LevelResult({ level }) {
  const { taken, stars, turns, answer, question } = level;
  if (taken === null) return html`<p class="coach">${level.idea}</p>`;
  const judgement = answer?.given === answer?.right ? "ladder-right" : "ladder-wrong";
  return html`<div class="row tight level-result">
      <${Stars} stars=${stars} />
      <p>
        ${t("ladder-won", { turns: describeTurns(level, taken) })}${" "}
        ${stars < 3 && t("ladder-for-next-star", { turns: describeTurns(level, turns[stars]) })}
      </p>
    </div>
    ${answer && question && html`<p class="coach" role="status">${t(judgement, { right: question.choices[answer.right] })}</p>`}`;
}

/** @param {{level: Level}} props */
export function LevelOnward({ level: { name, next, taken, stars } }) {
  const goesOn = taken !== null && next;
  return html`<div class="row level-onward">
    ${goesOn && html`<${Button} kind="primary" onClick=${() => playLevel(next)}>${t("ladder-next")}<//>`}
    ${stars < 3 && html`<${Button} kind=${goesOn ? undefined : "primary"} onClick=${() => playLevel(name)}>${t("ladder-again")}<//>`}
    <${Button} href="/ladder">${t("ladder-all")}<//>
  </div>`;
}
