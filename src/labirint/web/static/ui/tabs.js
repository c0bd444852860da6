import { Button } from "./button.js";
import { html } from "./html.js";

/**
 * Plain toggle buttons, since ARIA tabs would take the arrow keys from the game.
 * @param {{tabs: {name: string, label: string, badge?: number}[], value: string, onChange: (name: string) => void}} props
 */
export function Tabs({ tabs, value, onChange }) {
  return html`<div class="tabs">
    ${tabs.map(
      ({ name, label, badge }) =>
        html`<${Button} key=${name} kind="quiet" pressed=${name === value} onClick=${() => onChange(name)}>
          ${label}${badge ? html`<span class="badge marked">${badge}</span>` : null}
        <//>`,
    )}
  </div>`;
}
