import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";

/** Other props go to the button. @param {{title: string, hint: string, waiting?: boolean}} props */
export function Tile({ title, hint, waiting, ...rest }) {
  return html`<${Button} class=${classes("tile", waiting && "tile-waiting")} ...${rest}>
    <span>${title}<small>${hint}</small></span>
  <//>`;
}

/** @param {{title: string, children: import("../ui/html.js").Children}} props */
export function Shelf({ title, children }) {
  return html`<section class="stack" aria-label=${title}><h2>${title}</h2><div class="tiles">${children}</div></section>`;
}
