import { t } from "../app/words.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

/** @param {{kit: import("../games/parts.js").Carried[]}} props */
export function Kit({ kit }) {
  if (!kit.length) return null;
  return html`<ul class="kit plain-list" aria-label=${t("turn-kit")}>
    ${kit.map(({ name, icon, amount }) => {
      const label = t(`turn-kit-${name}`, { count: Number(amount) });
      return html`<li class=${classes(`kit-${name}`, !amount && "kit-none")} title=${label}>
        <${Icon} name=${icon} class=${`ink-${icon}`} />
        ${typeof amount === "number" && html`<b aria-hidden="true">${amount}</b>`}
        <span class="visually-hidden">${label}</span>
      </li>`;
    })}
  </ul>`;
}
