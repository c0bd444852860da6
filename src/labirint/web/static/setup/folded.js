import { html } from "../ui/html.js";

/**
 * A closed section of a form. It opens at a wrong value, which a browser would otherwise refuse without a word.
 * @param {{title: string, class?: string, children: import("../ui/html.js").Children}} props
 */
export function Folded({ title, class: look, children }) {
  const open = (/** @type {{currentTarget: HTMLDetailsElement}} */ { currentTarget }) => {
    currentTarget.open = true;
  };
  return html`<details class=${look} onInvalidCapture=${open}><summary>${title}</summary>${children}</details>`;
}
