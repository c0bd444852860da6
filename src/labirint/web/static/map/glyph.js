import { classes, html } from "../ui/html.js";

/** @typedef {import("./cells.js").Point} Point */

/** Stays upright when the map is turned. @param {{at: Point, class?: string, children: import("../ui/html.js").Children}} props */
export function Upright({ at, class: extra, children }) {
  return html`<g transform=${`translate(${at.x} ${at.y})`} class=${extra}><g class="map-upright">${children}</g></g>`;
}

/** An icon with its middle at (x, y). @param {{name: string, size: number, x?: number, y?: number, class?: string}} props */
export function Glyph({ name, size, x = 0, y = 0, class: extra }) {
  return html`<use href=${`#icon-${name}`} class=${classes(`ink-${name}`, extra)}
    x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;
}

/**
 * Browsers lay text out badly at sizes below a pixel, so it is set large and scaled down.
 * @param {{size: number, x?: number, y?: number, class?: string, children: import("../ui/html.js").Children}} props
 */
export function Lettering({ size, x = 0, y = 0, class: extra, children }) {
  return html`<text class=${classes("map-text", extra)} transform=${`translate(${x} ${y}) scale(${size / 16})`}>${children}</text>`;
}
