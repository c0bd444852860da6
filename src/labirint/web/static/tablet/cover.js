// What is shown while the tablet changes hands.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

/** @typedef {{seat: number, task: "draw" | "walk"}} Stage */

/** Whoever draws last walks first, which saves passing the tablet once. @type {Stage[]} */
export const STAGES = [
  { seat: 0, task: "draw" },
  { seat: 1, task: "draw" },
  { seat: 1, task: "walk" },
  { seat: 0, task: "walk" },
];

/** @param {{stage: Stage, names: string[], onLift: () => void, onQuit: () => unknown}} props */
export function Cover({ stage, names, onLift, onQuit }) {
  const who = { name: names[stage.seat], other: names[1 - stage.seat] };
  return html`<div class="page narrow tablet-cover">
    <${Icon} name=${stage.task === "draw" ? "pencil" : "entrance"} class="tablet-emblem" />
    <h1>${t(`tablet-${stage.task}`, who)}</h1>
    <p>${t(`tablet-${stage.task}-about`, who)}</p>
    <${Button} kind="primary" class="tablet-lift" onClick=${onLift}>${t("tablet-lift", who)}<//>
    <ol class="plain-list tablet-stages small">
      ${STAGES.map(
        (
          one,
          index,
        ) => html`<li class=${classes(index < STAGES.indexOf(stage) && "done")} aria-current=${one === stage ? "step" : undefined}>
          ${t(`tablet-${one.task}`, { name: names[one.seat] })}
        </li>`,
      )}
    </ol>
    <${Button} kind="quiet" onClick=${onQuit}>${t("tablet-quit")}<//>
  </div>`;
}
