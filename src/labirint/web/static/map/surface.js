// What a sheet becomes when its edges are glued: a small picture and a sentence.

import { capitalised, t } from "../app/words.js";
import { html } from "../ui/html.js";
import { seamInk } from "./seams.js";

/** On a 96 by 64 box: the body, the lines on it, and its seams in the inks of the edge marks. @type {Record<string, string[]>} */
const PICTURES = {
  plane: ["M26 14h62L70 50H8z", "M20 26h62M14 38h62M47 14 29 50M67 14 49 50"],
  cylinder: [
    "M26 13c0-10 44-10 44 0v38c0 10-44 10-44 0z",
    "M26 13c0 10 44 10 44 0M26 32c0 10 44 10 44 0",
    "M54 20.3v38",
  ],
  moebius: [
    "M8 26C8 6 88 6 88 26v12C88 54 64 57 48 47 32 57 8 54 8 38zM16 30.5c4 5 16 5 32 16.5 16-11.5 28-11.5 32-16.5-14-10-50-10-64 0z",
    "M8 26c1 2 4 3.5 8 4.5M88 26c-1 2-4 3.5-8 4.5",
    "M48 11v12",
  ],
  torus: [
    "M6 32C6 0 90 0 90 32S6 64 6 32zM33 31c8 7 22 7 30 0-8-7-22-7-30 0z",
    "M28 26l5 5M68 26l-5 5",
    "M48 36.3c7 3 7 17 0 19.7",
    "M15 29c0-20 66-20 66 0S15 51 15 29",
  ],
  klein: [
    "M40 25C38 3 72-2 74 18c1 12-9 17-18 20 8 10 4 22-14 22S17 44 28 36c6-4 12-5 12-11zM50 22c0 3 0 5 2 8 7-2 12-5 12-11-1-9-14-7-14 3z",
    "M52 30c-12 4-16 12-17 24M56 38c-7 3-9 8-8 16M52 30l4 8",
    "M34 55c2-4 13-4 15 0-2 4-13 4-15 0",
    "M26 48c-1-8 18-10 19-24 0-19 24-18 24-5",
  ],
  projective: [
    "M20 30c0 38 56 38 56 0 0-10-56-10-56 0z",
    "M20 30c0 10 56 10 56 0M48 30 32 24M48 30l16 6M48 30l16-6M48 30l-16 6",
    "M20 30c0-5 14-7.5 28-7.5M76 30c0 5-14 7.5-28 7.5",
    "M48 22.5c14 0 28 2.5 28 7.5M48 37.5c-14 0-28-2.5-28-7.5",
  ],
  pillow: [
    "M12 8c24 8 48 8 72 0-7 16-7 32 0 48-24-8-48-8-72 0 7-16 7-32 0-48z",
    "m19 14 9 7M77 14l-9 7M19 50l9-7M77 50l-9-7",
    "M12 8c7 16 7 32 0 48",
    "M84 8c-7 16-7 32 0 48",
    "M12 56c24-8 48-8 72 0",
  ],
  triangle: [
    "M48 5c7 20 18 37 36 52-24-5-48-5-72 0C30 42 41 25 48 5z",
    "M48 18v9M24 51l9-5M72 51l-9-5",
    "M48 5C41 25 30 42 12 57",
    "M48 5c7 20 18 37 36 52",
  ],
};

export const SURFACES = Object.keys(PICTURES);

/** @param {{surface: string}} props */
export function SurfacePicture({ surface }) {
  const [body, lines, ...seams] = PICTURES[surface];
  return html`<svg class="surface-picture" viewBox="0 0 96 64" aria-hidden="true">
    <path class="surface-body" d=${body} />
    <path class="surface-lines" d=${lines} />
    ${seams.map((seam, index) => html`<path class=${`surface-seam ${seamInk(index)}`} d=${seam} />`)}
  </svg>`;
}

/** @param {{draft: import("./cells.js").Draft}} props */
export function SurfaceNote({ draft: { surface, shift } }) {
  return html`<div class="surface-note">
    <${SurfacePicture} surface=${surface} />
    <p class="small">
      <strong>${capitalised(t(`name-surface-${surface}`))}.</strong>${" "}
      ${t(`replay-surface-${surface}`)}${shift > 0 && ` ${t("replay-surface-shift", { shift })}`}
    </p>
  </div>`;
}
