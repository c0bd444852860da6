// How a game for points stands.

import { t } from "../../app/words.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/icon.js";

const RIVALS_SHOWN = 3;
const LAST_ROUNDS = 10;

/** @param {{game: import("../../server/answers.js").GameView}} props */
export function Standing({ game: { options, round = 0, you, players, status } }) {
  const [goal, limit, points] = [
    Number(options?.points_to_win),
    Number(options?.round_limit),
    you?.points ?? 0,
  ];
  const rivals = players
    .filter((player) => player.points !== undefined && player.name !== you?.name && !player.left)
    .sort((one, other) => Number(other.points) - Number(one.points))
    .slice(0, RIVALS_SHOWN);
  const label = t("turn-points-label", { points, goal });
  return html`${
    (goal > 0 || limit > 0) &&
    html`<p class="standing">
      ${goal > 0 && html`<b role="img" title=${label} aria-label=${label}><${Icon} name="cup" /> ${t("turn-points", { points, goal })}</b>`}
      ${
        limit > 0 &&
        status !== "over" &&
        html`<span class=${limit - round > LAST_ROUNDS ? "muted" : "report-bad"}>${t("turn-rounds-left", { count: Math.max(limit - round, 1) })}</span>`
      }
    </p>`
  }${
    rivals.length > 0 &&
    html`<ul class="rivals plain-list" aria-label=${t("turn-rivals")}>
      ${rivals.map(
        (rival) => html`<li key=${rival.name} class=${classes(Number(rival.points) > points && "ahead")}>
          <bdi>${rival.name}</bdi>: <b>${rival.points}</b>
        </li>`,
      )}
    </ul>`
  }`;
}
