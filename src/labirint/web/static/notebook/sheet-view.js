// One sheet with all that is on it: ink, pencil, clashes, the player and their way.
import { partOf } from "../games/parts.js";
import { html, useMemo } from "../ui/html.js";
import { Frame } from "./board.js";
import { carry, DIRECTIONS, inverse, isInside, keyOf, ORIGIN, pointOf, toward } from "./geometry.js";
import { badgesOf, Ink, Stamp } from "./ink.js";
import { PencilMarks, Writing } from "./pencil.js";
import { carried, originsOf } from "./sheets.js";
import { arrowhead, heading, squares, through } from "./strokes.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./sheets.js").Sheet} Sheet
 * @typedef {import("./ink.js").Sight} Sight
 */

/** Clashes are crossed as well as red. @param {{agree?: Point[], clash: Point[]}} props */
export function Verdicts({ agree = [], clash }) {
  const crosses = clash.map(({ x, y }) => `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`).join("");
  return html`${agree.length > 0 && html`<path class="agree" d=${squares(agree, 0.42)} />`}
    ${crosses && html`<path class="clash" d=${squares(clash, 0.42)} /><path class="struck" d=${crosses} />`}`;
}

/** @param {{path: Point[], class: string}} props */
export function Way({ path, class: kind }) {
  if (path.length < 2) return null;
  const [before, last] = path.slice(-2);
  const direction = heading(before, last);
  return html`<g class=${kind}>
    <path class="way-line" d=${through(path)} />
    <path class="way-end" d=${arrowhead(toward(last, direction, 0.08), direction, 0.16)} />
  </g>`;
}

/** The compass's bearing, as a pointer at the player's side. @param {{bearing: string}} props */
function Bearing({ bearing }) {
  const { x, y } = [...bearing].reduce((point, letter) => toward(point, DIRECTIONS.indexOf(letter)), ORIGIN);
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  return html`<path class="bearing" transform=${`rotate(${degrees})`} d="M.62 0 .38 -.13v.26z" />`;
}

/** On a cell with an icon the player is only an outline, so as not to hide it. @param {{cell: import("./sheets.js").Cell}} props */
export function You({ cell }) {
  const isOutline = Boolean(cell.icons);
  return html`<g class=${isOutline ? "you outline" : "you"} style=${{ transform: `translate(${cell.x}px, ${cell.y}px)` }}>
    ${cell.exit && html`<${Bearing} bearing=${cell.exit} />`}
    <circle class="pawn" r=${isOutline ? 0.39 : 0.29} />
    ${!isOutline && html`<${Stamp} name="player" at=${ORIGIN} size=${0.42} />`}
    ${badgesOf({ ...cell, ...ORIGIN })}
  </g>`;
}

/** What lies beyond the sheet if it repeats as the player has marked. @param {Sheet} sheet */
function echoOf({ cells, repeats }) {
  const placements = repeats
    .filter(({ clash }) => !clash.length)
    .flatMap((repeat) => [repeat, inverse(repeat)]);
  const echoes = placements.flatMap((placement) => carried(cells.values(), placement));
  return new Map(echoes.filter((cell) => !cells.has(keyOf(cell))).map((cell) => [keyOf(cell), cell]));
}

/** Both cells of each "same cell" mark get one letter. @param {{sheet: Sheet}} props */
function Twins({ sheet }) {
  return sheet.repeats.flatMap((repeat, index) =>
    [pointOf(repeat.cell), carry(repeat, pointOf(repeat.cell))].map(({ x, y }) => {
      const at = { x: x - 0.3, y: y + 0.3 };
      return html`<g class="twin">
        <circle cx=${at.x} cy=${at.y} r="0.19" />
        <${Writing} at=${at} class="twin-letter">${(10 + (index % 26)).toString(36).toUpperCase()}<//>
      </g>`;
    }),
  );
}

/**
 * @param {object} props
 * @param {import("./open-sheet.js").OpenSheet} props.view
 * @param {import("./layer.js").Pencil} props.pencil
 * @param {Sight} props.sight
 * @param {import("../ui/html.js").Children} [props.children] drawn under the player
 */
export function SheetView({ view, pencil, sight, children }) {
  const { sheet, drawing, board, arePages } = view;
  const { Over } = partOf(drawing.game, "notebook");
  const echo = useMemo(() => echoOf(sheet), [sheet]);
  const { here, trail } = drawing;
  const standing = !Over && here?.scrap === sheet.number ? sheet.cells.get(keyOf(here)) : undefined;
  const origins = (board ? [] : originsOf(sheet)).filter((origin) => isInside(sight.box, origin));
  return html`<g key=${sheet.number}>
    ${board && html`<${Frame} board=${board} />`}
    <g class="echo"><${Ink} cells=${echo} sight=${sight} /></g>
    <g class="proved"><${Ink} cells=${sheet.cells} sight=${sight} /></g>
    <path class="origin" d=${squares(origins, 0.36)} />
    ${standing && html`<path class="trail" d=${through(trail)} />`}
    <${Verdicts} clash=${sheet.clash} />
    <${PencilMarks} pencil=${pencil} sight=${sight} />
    <${Twins} sheet=${sheet} />
    ${children}
    ${Over && !arePages && html`<${Over} drawing=${drawing} view=${view} />`}
    ${standing && html`<${You} cell=${standing} />`}
  </g>`;
}
