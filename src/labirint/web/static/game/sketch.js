// A corner of a player's notebook for each game, 5 cells by 4.
import { needStyles } from "../app/assets.js";
import { html } from "../ui/html.js";

needStyles("game/sketch.css");

const CELL = 24;

/** @type {Record<string, {walls: string, trail: string, things: [string, number, number, string][]}>} */
const SKETCHES = {
  treasure: {
    walls: "M0 0h3M0 0v3h2M0 1h1M2 0v1M1 2h2V1h1M2 3v1h3V2M3 3h1V2",
    trail: "M.9.5h.6v1H.5v1h2v1h2V1.9",
    things: [
      ["entrance", 0, 0, "ink"],
      ["chest", 2, 0, "gold"],
      ["monster", 3, 2, "red"],
      ["exit", 4, 1, "green"],
    ],
  },
  ring: {
    walls: "M0 0h2M3 0h2M1 1v2M0 4h4M2 2h2v1M2 1h1M2 3v1M5 1v2",
    trail: "M.5.9v2.6h1v-2h3V.9",
    things: [
      ["player", 0, 0, "ink"],
      ["ring", 2, 0, "gold"],
      ["nazgul", 3, 2, "ink"],
      ["orodruin", 4, 0, "red"],
    ],
  },
};

/** @param {{game: string}} props */
export function Sketch({ game }) {
  const { walls, trail, things } = SKETCHES[game];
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
