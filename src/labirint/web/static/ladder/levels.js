// What the ladder's screens share.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { myName, startGame } from "../game/making.js";
import { walksAlone } from "../games/traits.js";
import { html } from "../ui/html.js";

needWords("ladder");
needStyles("ladder/ladder.css");

/** @param {string} level */
export const playLevel = (level) =>
  startGame({ name: myName() || t("page-default-name") }, { path: `/api/levels/${level}` });

/** @param {{game: string}} level @param {number} count */
export const describeTurns = ({ game }, count) =>
  t(walksAlone(game) ? "ladder-moves" : "ladder-rounds", { count });

/** @param {{stars: number}} props */
export function Stars({ stars }) {
  return html`<span class="stars" role="img" aria-label=${t("ladder-stars", { stars })}>
    ${"★".repeat(stars)}<span>${"☆".repeat(3 - stars)}</span>
  </span>`;
}
