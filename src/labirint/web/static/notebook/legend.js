// What the marks mean, drawn by the code that draws the notebook.

import { t } from "../app/words.js";
import { html } from "../ui/html.js";
import { ORIGIN } from "./geometry.js";
import { Ink, TILE } from "./ink.js";
import { Way, You } from "./sheet-view.js";
import { alongSide, squares } from "./strokes.js";

const WHOLE = { box: { x: -TILE, y: -TILE, width: 2 * TILE, height: 2 * TILE }, detailed: true };

/** @type {(facts: Partial<import("./sheets.js").Cell>) => import("./sheets.js").Cell} */
const sample = (facts) => ({ ...ORIGIN, sides: "oooo", on: "empty", visits: 1, ...facts });

/** @param {Partial<import("./sheets.js").Cell>} facts */
const inked = (facts) => html`<${Ink} cells=${[sample(facts)]} sight=${WHOLE} />`;

/** By the id of its meaning. @param {string} game @returns {Record<string, import("../ui/html.js").Children>} */
function samplesOf(game) {
  const common = {
    "notebook-you": html`<${You} cell=${sample({})} />`,
    "notebook-dots": inked({ visits: 3 }),
    "notebook-origin": html`${inked({})}<path class="origin" d=${squares([ORIGIN], 0.36)} />`,
    "notebook-side-wall": inked({ sides: "woow" }),
    "notebook-pencil-key": html`<path class="pencil-wall" d=${alongSide(ORIGIN, 0)} />`,
  };
  const ring = {
    "notebook-side-blocked": inked({ sides: "?oo?" }),
    "notebook-side-unknown": inked({ sides: "...." }),
    "notebook-found": inked({ found: { arrows: 1, axes: 0, rings: 0 } }),
    "notebook-dropped": inked({ dropped: { arrows: 1, axes: 0, rings: 0 } }),
    "notebook-beast-near": inked({ beast_near: 1 }),
    "notebook-saw-someone": inked({ saw_someone: 1 }),
    "notebook-death": inked({ deaths: 1 }),
    "notebook-thrown-died": inked({ on: "volcano", thrown: "died" }),
    "notebook-path": html`<${Way} class="program" path=${[{ x: -0.7, y: 0 }, { x: 0.3, y: 0 }]} />`,
    "notebook-echo": html`<g class="echo">${inked({ sides: "woow" })}</g>`,
  };
  const treasure = {
    "notebook-seen": inked({ visits: 0, sides: "...o" }),
    "notebook-side-outer": inked({ sides: "Wooo" }),
    "notebook-side-blasted": inked({ sides: "xooo" }),
    "notebook-spent": inked({ on: "chest", spent: true }),
    "notebook-destroyed": inked({ destroyed: "monster" }),
    "notebook-way": inked({ way: "E" }),
    "notebook-bearing": html`<${You} cell=${sample({ exit: "NE" })} />`,
  };
  return { ...common, ...(game === "ring" ? ring : treasure) };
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
