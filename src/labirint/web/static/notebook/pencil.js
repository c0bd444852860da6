// What the player has pencilled.
import { html, useMemo } from "../kit/ui.js";
import { isInside, toward } from "./geometry.js";
import { Stamp } from "./ink.js";
import { markAt } from "./layer.js";
import { alongSide, through } from "./strokes.js";

/** @typedef {import("./layer.js").Pencil} Pencil */

/** Marks that are written, not drawn. @type {Record<string, string>} */
export const GLYPHS = { question: "?", cross: "×", dot: "•" };
const NOTE_LETTERS_SHOWN = 18;

/** @param {Pencil["lines"]} lines */
function pathsOf(lines) {
  let [walls, ways] = ["", ""];
  for (const { at, entries } of lines.values()) {
    const across = Number.isInteger(at.x) ? 2 : 1;
    if (entries.some(({ kind }) => kind === "wall")) walls += alongSide(at, across);
    if (entries.some(({ kind }) => kind === "way"))
      ways += through([toward(at, across, -0.5), toward(at, across, 0.5)]);
  }
  return { walls, ways };
}

/** Text is laid out large and scaled down, since browsers will not set tiny type. @param {{at: import("./geometry.js").Point, class: string, children: string}} props */
export function Writing({ at, class: kind, children }) {
  return html`<text class=${kind} transform=${`translate(${at.x} ${at.y}) scale(.02)`}>${children}</text>`;
}

/** @param {{at: import("./geometry.js").Point, pencil: Pencil}} props */
function Mark({ at, pencil }) {
  const { icon, note: whole } = markAt(pencil, at);
  const letters = [...whole];
  const note =
    letters.slice(0, NOTE_LETTERS_SHOWN).join("") + (letters.length > NOTE_LETTERS_SHOWN ? "…" : "");
  return html`<g class="pencil-mark">
    ${icon && (GLYPHS[icon] ? html`<${Writing} at=${at} class="glyph">${GLYPHS[icon]}<//>` : html`<${Stamp} name=${icon} at=${at} size=${0.6} />`)}
    ${note && html`<${Writing} at=${toward(at, 2, 0.33)} class="pencil-note">${note}<//>`}
  </g>`;
}

/** @param {{pencil: Pencil, sight: import("./ink.js").Sight}} props */
export function PencilMarks({ pencil, sight }) {
  const { walls, ways } = useMemo(() => pathsOf(pencil.lines), [pencil]);
  const marks = sight.detailed ? [...pencil.marks].filter(([, { at }]) => isInside(sight.box, at)) : [];
  return html`<g class="pencil">
    ${ways && html`<path class="pencil-way" d=${ways} />`}
    ${walls && html`<path class="pencil-wall" d=${walls} />`}
    ${marks.map(([key, { at }]) => html`<${Mark} key=${key} at=${at} pencil=${pencil} />`)}
  </g>`;
}
