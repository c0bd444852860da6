// Reactions in the page's own ink, since not every device has a font for their signs.

import { html } from "../ui/html.js";

const FACE = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19";

/** By name: a shape to colour in, and the lines over it. @type {Record<string, [string, string]>} */
const DRAWINGS = {
  like: ["M3 11h4l4-8c3 0 3 3 2 6.5h6c1.5 0 2.3 1.2 2 2.5l-1.7 7c-.3 1-1 1.5-2 1.5H3z", "M7 11v9.5"],
  laugh: [FACE, "M7 10c.7-1.7 2.3-1.7 3 0m4 0c.7-1.7 2.3-1.7 3 0M7.5 13.5h9c-.7 5.5-8.3 5.5-9 0"],
  wow: [FACE, "M8.7 8.5v1.5m6.6-1.5v1.5M12 13a2.2 2.6 0 1 0 0 5.2 2.2 2.6 0 0 0 0-5.2"],
  sad: [FACE, "m7 10 2.7-1.2M17 10l-2.7-1.2M8.5 17c1.7-2.5 5.3-2.5 7 0m1.3-4.5v1"],
  think: [FACE, "M8.7 10.5v.7m6.6-.7v.7M7.2 8h3m3.4-.7c1-1 2.4-1 3.4.2M9.5 16.5l5.5-1.3"],
  bravo: [
    "m12 2.5 2.9 6.2 6.6.9-4.8 4.7 1.2 6.7-5.9-3.3L6.1 21l1.2-6.7-4.8-4.7 6.6-.9z",
    "M10.3 11v.3m3.4-.3v.3M10 13.7c1 1.2 3 1.2 4 0",
  ],
};

/** @param {{name: string, sign: string, title?: string}} props */
export function Reaction({ name, sign, title = sign }) {
  if (!DRAWINGS[name]) return sign;
  const [shape, lines] = DRAWINGS[name];
  return html`<svg class="icon drawn reaction" viewBox="0 0 24 24" role="img" aria-label=${title}>
    <path d=${shape} /><path d=${lines} />
  </svg>`;
}

/** What a message says. @param {{text: string, reaction?: string | null, rules: import("./heard.js").Heard["rules"]}} props */
export function Words({ text, reaction, rules }) {
  const offered = rules.reactions.find(({ sign }) => sign === text);
  const name = reaction ?? offered?.name;
  return name ? html`<${Reaction} name=${name} sign=${text} title=${offered?.title} />` : text;
}
