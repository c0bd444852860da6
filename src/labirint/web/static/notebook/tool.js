import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/** A button of the toolbar, whose name shows only where there is room. @param {{icon: string, name: string, onClick: () => unknown}} props */
export function Tool({ icon, name, onClick }) {
  return html`<${Button} kind="quiet" class="icon-only named" icon=${icon} label=${t(name)} onClick=${onClick}>
    <span class="tool-name">${t(name)}</span>
  <//>`;
}
