// What the marks mean, drawn by the code that draws the notebook.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { html } from "../ui/html.js";
import { ORIGIN } from "./geometry.js";
import { Ink, TILE } from "./ink.js";
import { Way, You } from "./sheet-view.js";
import { alongSide, squares } from "./strokes.js";

const WHOLE = { box: { x: -TILE, y: -TILE, width: 2 * TILE, height: 2 * TILE }, detailed: true };

/** @type {(facts: Partial<import("./sheets.js").Cell>) => import("./sheets.js").Cell} */
const sample = (facts) => ({ ...ORIGIN, sides: "oooo", on: "empty", visits: 1, ...facts });

/** @typedef {Partial<import("./sheets.js").Cell>} Facts @typedef {typeof PENS} Pens */

/** @param {Facts} facts */
const inked = (facts) => html`<${Ink} cells=${[sample(facts)]} sight=${WHOLE} />`;

const PENS = {
  inked,
  echo: (/** @type {Facts} */ facts) => html`<g class="echo">${inked(facts)}</g>`,
  you: (/** @type {Facts} */ facts) => html`<${You} cell=${sample(facts)} />`,
  way: () => html`<${Way} class="program" path=${[{ x: -0.7, y: 0 }, { x: 0.3, y: 0 }]} />`,
};

/** By the id of its meaning. @param {string} game @returns {Record<string, import("../ui/html.js").Children>} */
function samplesOf(game) {
  const { Over, legend } = partOf(game, "notebook");
  return {
    ...(!Over && { "notebook-you": PENS.you({}), "notebook-dots": inked({ visits: 3 }) }),
    "notebook-origin": html`${inked({})}<path class="origin" d=${squares([ORIGIN], 0.36)} />`,
    "notebook-side-wall": inked({ sides: "woow" }),
    "notebook-pencil-key": html`<path class="pencil-wall" d=${alongSide(ORIGIN, 0)} />`,
    ...legend(PENS),
  };
}

/** @param {{game: string}} props */
export function Legend({ game }) {
  return html`<ul class="notebook-legend plain-list">
    ${Object.entries(samplesOf(game)).map(
      ([meaning, picture]) => html`<li key=${meaning}>
        <svg class="notebook-ink" viewBox="-0.62 -0.62 1.24 1.24" aria-hidden="true">${picture}</svg>${t(meaning)}
      </li>`,
    )}
  </ul>`;
}
