import { t } from "../app/words.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

/** @typedef {import("../game/types.js").Report} Report */

/** @param {string} icon @param {string} name @param {number | boolean} amount */
function thing(icon, name, amount) {
  const label = t(`turn-kit-${name}`, { count: Number(amount) });
  return html`<li class=${classes(`kit-${name}`, !amount && "kit-none")} title=${label}>
    <${Icon} name=${icon} />
    ${typeof amount === "number" && html`<b aria-hidden="true">${amount}</b>`}
    <span class="visually-hidden">${label}</span>
  </li>`;
}

/** What the player carries, by the last report that says so. @param {{reports: Report[]}} props */
export function Kit({ reports }) {
  const kit = reports.at(-1)?.kit;
  const here = reports
    .slice(-2)
    .flatMap((report) => report.events)
    .findLast((event) => event.type === "here");
  if (!kit && !here) return null;
  return html`<ul class="kit plain-list" aria-label=${t("turn-kit")}>
    ${kit && [thing("arrow", "arrows", kit.arrows), thing("axe", "axe", kit.axe), thing("ring", "ring", kit.ring)]}
    ${
      here && [
        thing("life", "lives", here.lives),
        thing("bomb", "bombs", here.bombs),
        thing("ladder", "ladders", here.ladders),
        thing("steps", "moves", here.moves),
      ]
    }
  </ul>`;
}
