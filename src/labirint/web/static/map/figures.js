// What moves on a map: things, beasts, players and their trails.
import { partOf } from "../games/parts.js";
import { classes, html } from "../ui/html.js";
import { centreOf, facing, hasWall, opposite, SIDES, toward } from "./cells.js";
import { Glyph, Lettering, Upright } from "./glyph.js";
import { inkOf } from "./pawns.js";
import { lookOf, pilesIn } from "./pieces.js";

/**
 * @typedef {import("./cells.js").Draft} Draft
 * @typedef {object} Figure A beast by its `kind`, or else a player by a `letter` in the ink of their `seat`.
 * @property {string | null} at
 * @property {string} [kind]
 * @property {string} [letter]
 * @property {number} [seat]
 * @property {string} [compass]
 * @property {string} [heading]
 * @typedef {{at: string, leap?: boolean}} Footstep `leap` if it was not walked to from the last one
 */

/** Where the `index`-th of `count` in one cell stands, and how large. @param {number} index @param {number} count */
function berth(index, count) {
  if (count === 1) return { x: 0, y: 0, size: 1 };
  const angle = Math.PI * (1.25 + (2 * index) / count);
  return { x: 0.25 * Math.cos(angle), y: 0.25 * Math.sin(angle), size: count === 2 ? 0.68 : 0.56 };
}

/** @param {{game: string, heaps: [string, object][]}} props */
export function Heaps({ game, heaps }) {
  return heaps.map(([cell, heap]) => {
    const piles = pilesIn(game, heap);
    return html`<${Upright} key=${cell} at=${centreOf(cell)}>
      ${piles.map(([piece, count], index) => {
        const { x, y, size } = berth(index, piles.length);
        const { icon, ink } = lookOf(game, piece);
        return html`<${Glyph} name=${icon} size=${0.62 * size} x=${x} y=${y} class=${ink} />
          ${count > 1 && html`<${Lettering} size=${0.3} x=${x + 0.24 * size} y=${y + 0.26 * size}>${count}<//>`}`;
      })}
    <//>`;
  });
}

/** A wedge at the rim points to the figure's own north, or its heading; a dot marks its own east. @param {Figure} figure */
function Bearings({ compass, heading }) {
  const [north, east] = compass ?? heading ?? "";
  const dot = east && toward({ x: 0, y: 0 }, east, 0.45);
  return html`${north && html`<path class="map-needle" d="M-.17-.34 0-.62.17-.34z" transform=${`rotate(${90 * SIDES.indexOf(north)})`} />`}
    ${dot && html`<circle class="map-needle" cx=${dot.x} cy=${dot.y} r="0.085" />`}`;
}

/** Figures step aside for what the cell is marked with. @param {{draft: Draft, figures: Figure[]}} props */
export function Figures({ draft, figures }) {
  return figures.map((figure, index) => {
    if (!figure.at) return null;
    const mates = figures.filter((other) => other.at === figure.at);
    const { x, y, size } = berth(mates.indexOf(figure), mates.length + Number(figure.at in draft.marks));
    const centre = centreOf(figure.at);
    const { kind, letter, seat = 0 } = figure;
    const burden = partOf(draft.game, "map").burdenOf(figure);
    const borne = burden && lookOf(draft.game, burden);
    return html`<g key=${index} class=${classes("map-figure", kind ? `ink-${kind}` : inkOf(seat))} data-at=${figure.at}
      transform=${`translate(${centre.x + x} ${centre.y + y}) scale(${size})`}>
      <${Bearings} ...${figure} />
      <g class="map-upright">
        ${
          kind
            ? html`<circle class="map-token" r="0.4" /><${Glyph} name=${kind} size=${0.66} />`
            : html`<circle class="map-pawn" r="0.36" /><${Lettering} size=${0.44} class="map-initial">${letter}<//>`
        }
        ${
          borne &&
          html`<circle class="map-disc" cx="-0.3" cy="0.3" r="0.2" /><${Glyph} name=${borne.icon} size=${0.36} x=${-0.3} y=${0.29} class=${borne.ink} />`
        }
      </g>
    </g>`;
  });
}

/** One step; over a glued edge it leaves the sheet and comes back. @param {Draft} draft @param {string} from @param {string} to @returns {import("./cells.js").Point[][]} */
function strokesOfStep(draft, from, to) {
  const sides = SIDES.filter((side) => facing(draft, from, side)?.cell === to);
  const side = sides.find((open) => !hasWall(draft, from, open)) ?? sides[0];
  if (!side) return [];
  const back = facing(draft, from, side)?.side ?? opposite(side);
  const [start, end] = [centreOf(from), centreOf(to)];
  return [
    [start, toward(start, side, 0.5)],
    [toward(end, back, 0.5), end],
  ];
}

/**
 * Trails lie side by side, each a little off the middle of the cells.
 * @param {{draft: Draft, steps: Footstep[], class: string, lane?: number}} props
 */
export function Trail({ draft, steps, class: ink, lane = 0 }) {
  // A long game walks the same few hundred sides again and again.
  const walked = new Map();
  const leaps = new Map();
  steps.forEach(({ at, leap }, index) => {
    const from = steps[index - 1]?.at;
    const key = `${from} ${at}`;
    if (!from || from === at || (!leap && walked.has(key))) return;
    (leap || !strokesOfStep(draft, from, at).length ? leaps : walked).set(key, [from, at]);
  });
  /** @param {import("./cells.js").Point[][]} strokes */
  const data = (strokes) => strokes.map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join("");
  const aside = [0, 1, -1, 2, -2][lane % 5] * 0.1;
  return html`<g class=${ink} transform=${`translate(${aside} ${aside})`}>
    <path class="map-leap" d=${data([...leaps.values()].slice(-3).map((ends) => ends.map(centreOf)))} />
    <path class="map-trail" d=${data([...walked.values()].flatMap(([from, to]) => strokesOfStep(draft, from, to)))} />
  </g>`;
}

/** The things, beasts and starts that a map begins with. @param {{draft: Draft}} props */
export function Opening({ draft }) {
  const { things = [], beasts = [], starts = [] } = draft;
  const players = starts.map((start, seat) => ({ ...start, seat, letter: String(seat + 1) }));
  return html`<${Heaps} game=${draft.game} heaps=${things.map((heap) => [heap.at, heap])} /><${Figures} draft=${draft} figures=${[...beasts, ...players]} />`;
}
