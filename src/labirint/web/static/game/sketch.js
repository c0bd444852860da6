// A corner of a player's notebook for each game, 5 cells by 4.

import { needStyles } from "../app/assets.js";
import { needPart, partOf } from "../games/parts.js";
import { html } from "../ui/html.js";

needStyles("game/sketch.css");
needPart("menu");

const CELL = 24;

/** @typedef {{walls: string, trail: string, things: [icon: string, x: number, y: number, colour: string][]}} Drawn */

/** @param {{game: string}} props */
export function Sketch({ game }) {
  const { walls, trail, things } = partOf(game, "menu").sketch;
  return html`<svg class="sketch" viewBox="-4 -4 128 104" aria-hidden="true">
    <g transform=${`scale(${CELL})`}>
      <path class="sketch-grid" d="M0 0h5M0 1h5M0 2h5M0 3h5M0 4h5M0 0v4M1 0v4M2 0v4M3 0v4M4 0v4M5 0v4" />
      <path class="sketch-walls" d=${walls} />
      <path class="sketch-trail" d=${trail} />
    </g>
    ${things.map(
      ([name, x, y, colour]) =>
        html`<use class=${`sketch-${colour}`} href=${`#icon-${name}`} x=${x * CELL + 2} y=${y * CELL + 2} width="20" height="20" />`,
    )}
  </svg>`;
}
