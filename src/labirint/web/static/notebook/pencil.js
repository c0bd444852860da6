// What the player has pencilled.
import { html, useMemo } from "../ui/html.js";
import { isInside, keyOf, toward } from "./geometry.js";
import { Stamp } from "./ink.js";
import { markAt } from "./layer.js";
import { alongSide, through } from "./strokes.js";

/** @typedef {import("./layer.js").Pencil} Pencil */

/** Marks that are written, not drawn. @type {Record<string, string>} */
export const GLYPHS = { question: "?", cross: "×", dot: "•" };
// Text is laid out large and scaled down, since browsers will not set tiny type.
const TYPE_SCALE = 0.02;
// In cells.
const WIDEST_NOTE = 3;
const NOTE_GAP = 0.1;
const ruler = document.createElement("canvas").getContext("2d");

/** As much of a note as fits so many cells. @param {string} note @param {number} room */
function shortened(note, room) {
  if (!ruler) return note;
  // As `.pencil-note` is set in ink.css.
  ruler.font = `italic 15px ${getComputedStyle(document.documentElement).getPropertyValue("--font-title")}`;
  const fits = (/** @type {string} */ text) => ruler.measureText(text).width * TYPE_SCALE <= room - NOTE_GAP;
  if (fits(note)) return note;
  let kept = "";
  for (const letter of note) {
    if (!fits(`${kept}${letter}…`)) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/** A note reaches no further than halfway to the next one in its row. @param {Pencil} pencil @param {import("./geometry.js").Point} at */
function roomFor(pencil, at) {
  const isNoted = (/** @type {number} */ east) =>
    pencil.marks.get(keyOf(toward(at, 1, east)))?.entries.some(({ note }) => note);
  let room = 1;
  while (room < WIDEST_NOTE && !isNoted(room) && !isNoted(-room)) room++;
  return room;
}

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

/** @param {{at: import("./geometry.js").Point, class: string, children: string}} props */
export function Writing({ at, class: kind, children }) {
  return html`<text class=${kind} transform=${`translate(${at.x} ${at.y}) scale(${TYPE_SCALE})`}>${children}</text>`;
}

/** @param {{at: import("./geometry.js").Point, pencil: Pencil}} props */
function Mark({ at, pencil }) {
  const { icon, note: whole } = markAt(pencil, at);
  const room = roomFor(pencil, at);
  const note = useMemo(() => whole && shortened(whole, room), [whole, room]);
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
