// The players on the open sheet: a pawn where a place is proved or laid, and else a token in every cell that is possible.
import { initialOf, inkOf } from "../../map/pawns.js";
import { carry, DIRECTIONS, keyOf, pointOf, toward, UNMOVED } from "../../notebook/geometry.js";
import { Stamp } from "../../notebook/ink.js";
import { Writing } from "../../notebook/pencil.js";
import { arrowhead, through } from "../../notebook/strokes.js";
import { classes, html } from "../../ui/html.js";
import { cellsIn, originsOf, surveyOf } from "./survey.js";

/** @typedef {import("./survey.js").Point} Point @typedef {import("../../notebook/open-sheet.js").OpenSheet} View */

/** Each player's token keeps to its own spot of a cell. */
const SPOTS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
  [0, 1],
  [0, -1],
].map(([x, y]) => ({ x: 0.31 * x, y: 0.31 * y }));
// With more possible cells than this, tokens would bury the sheet, so they are dots.
const MOST_LETTERED = 6;

/** @param {{at: Point, name: string, size: number, class?: string}} props */
export const Pawn = ({ at, name, size, class: look }) =>
  html`<g class=${classes("terra-piece", look)} transform=${`translate(${at.x} ${at.y}) scale(${size})`}>
    <circle r="0.5" />${name && html`<${Writing} at=${UNMOVED} class="initial">${initialOf(name)}<//>`}
  </g>`;

/** @type {(one: Point, other: Point) => Point} */
const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });

/** @param {import("./survey.js").Survey} survey @param {View} view */
function standings(survey, { board, sheet }) {
  return survey.players.map((player, place) => {
    const possible = board ? cellsIn(survey, player.may_be).map((cell) => plus(board, cell)) : [];
    const origins = board ? originsOf(survey, player.scrap) : [];
    const laid = sheet.members.find(({ scrap }) => scrap === player.scrap);
    const lies = board && origins.length === 1 ? { ...UNMOVED, ...plus(board, origins[0]) } : laid;
    const cell =
      possible.length === 1
        ? possible[0]
        : lies && player.may_be !== "0" && carry(lies, pointOf(player.place));
    const at = cell && player.outside ? toward(cell, DIRECTIONS.indexOf(player.outside), 0.85) : cell;
    const trail = lies ? player.trail.map((step) => carry(lies, pointOf(step))) : [];
    return { name: player.name, place, at, trail, possible: possible.length > 1 ? possible : [] };
  });
}

/** Exits, where pits lead, and where the scraps that are pinned met a treasure. @param {{drawing: import("../../notebook/sheets.js").Drawing, view: View}} props */
function Landmarks({ drawing, view: { board, sheet } }) {
  const cells = [...sheet.cells.values()];
  const exits = cells.flatMap((cell) =>
    [...(cell.exits ?? "")].map((side) => {
      const way = DIRECTIONS.indexOf(side);
      return (
        through([toward(cell, way, 0.35), toward(cell, way, 0.75)]) +
        arrowhead(toward(cell, way, 0.75), way, 0.16)
      );
    }),
  );
  const finds = drawing.scraps.flatMap((scrap) => {
    const found = [...scrap.cells.values()].filter((cell) => cell.had_treasure);
    const origins = found.length ? originsOf(surveyOf(drawing), scrap.number) : [];
    return board && origins.length === 1 ? found.map((cell) => plus(plus(board, origins[0]), cell)) : [];
  });
  return html`<path class="terra-exit" d=${exits.join("")} />
    ${[...new Map(finds.map((at) => [keyOf(at), at])).values()].map((at) => html`<${Stamp} name="gem" at=${at} size=${0.55} class="gone" />`)}
    ${cells.map((cell) => cell.leads_to && html`<${Writing} at=${toward(cell, 0, 0.33)} class="terra-leads">→${cell.leads_to}<//>`)}`;
}

/** @param {{drawing: import("../../notebook/sheets.js").Drawing, view: View}} props */
export function Whereabouts({ drawing, view }) {
  const survey = surveyOf(drawing);
  const players = standings(survey, view);
  const isMe = (/** @type {string} */ name) => name === survey.me;
  return html`<${Landmarks} drawing=${drawing} view=${view} />
    ${players.map(({ name, place, at, trail, possible }) => {
      const spot = SPOTS[place % SPOTS.length];
      const isShared =
        at && players.some((other) => other.name !== name && other.at && keyOf(other.at) === keyOf(at));
      const isAside = at && (isShared || view.sheet.cells.get(keyOf(at))?.icons);
      const isLettered = possible.length <= MOST_LETTERED;
      const lane = { x: spot.x / 5, y: spot.y / 5 };
      return html`<g key=${name} class=${classes(inkOf(place), isMe(name) && "terra-me")} data-player=${name}>
        <path class="terra-trail" d=${through(trail.map((step) => plus(step, lane)))} />
        ${possible.map((cell) =>
          isMe(name) && isLettered
            ? html`<circle class="terra-maybe terra-ring" cx=${cell.x} cy=${cell.y} r="0.36" />`
            : html`<${Pawn} at=${plus(cell, spot)} name=${isLettered ? name : ""} size=${isLettered ? 0.3 : 0.15} class="terra-maybe" />`,
        )}
        ${
          at &&
          html`<${Pawn} at=${isAside ? plus(at, { x: spot.x * 0.7, y: spot.y * 0.7 }) : at} name=${name} size=${isAside ? 0.48 : 0.62}
            class=${possible.length ? "terra-guessed" : "terra-sure"} />`
        }
      </g>`;
    })}`;
}
