// Everybody's kit, whose turn it is, and the turns since the player's own.
import { t } from "../../app/words.js";
import { initialOf, inkOf } from "../../map/pawns.js";
import { classes, html, useLayoutEffect, useRef } from "../../ui/html.js";
import { Icon } from "../../ui/icon.js";
import { partOf } from "../parts.js";

/** @typedef {import("../parts.js").Report} Report @typedef {import("../../server/answers.js").GameView} Game */

const MOST_WITH_NAMES = 3;

/** @param {{icon: string, label: string, count?: number}} props */
const Thing = ({ icon, label, count }) =>
  html`<span class=${classes(count === 0 && "muted")} role="img" aria-label=${label} title=${label}>
    <${Icon} name=${icon} class=${`ink-${icon}`} />${count}
  </span>`;

/** @param {{kit: Record<string, any>}} props */
function Kit({ kit: { bullets, grenades, treasure, wounded } }) {
  return html`${
    wounded
      ? html`<${Thing} icon="hospital" label=${t("name-terra-wound")} />`
      : html`<${Thing} icon="bullet" label=${t("name-terra-bullets", { count: bullets })} count=${bullets} />`
  }
    <${Thing} icon="grenade" label=${t("name-terra-grenades", { count: grenades })} count=${grenades} />
    ${treasure && html`<${Thing} icon="gem" label=${t("name-gem")} />`}`;
}

/** @param {{game: Game, players: Game["players"]}} props */
function Company({ game, players }) {
  return html`<ul class=${classes("terra-company plain-list", players.length > MOST_WITH_NAMES && "crowded")} aria-label=${t("terra-company")}>
    ${players.map(
      ({ name, kit, left }, place) => html`<li key=${name} title=${name} aria-current=${name === game.to_move}
        class=${classes(left && "out", kit?.treasure && "laden", name === game.you?.name && "mine")}>
        <span class=${`terra-pawn ${inkOf(place)}`} aria-hidden="true"><span>${initialOf(name)}</span></span>
        <bdi>${name}</bdi>
        ${left ? html`<${Icon} name="grave" />` : kit && html`<${Kit} kit=${kit} />`}
      </li>`,
    )}
  </ul>`;
}

/** @param {Report} report */
function toneOf({ events }) {
  const { tones } = partOf("terra", "play");
  const found = tones.find(([, types]) => events.some(({ type }) => types.includes(type)));
  return found && `report-${found[0]}`;
}

/** @param {{table: import("../../game/live.js").Table, reports: Report[]}} props */
export function Caption({ table: { game }, reports }) {
  // Whoever left before the start has no trail, and so no colour.
  const players = game.players.filter(({ kit, left }) => kit || !left);
  const own = reports.findLastIndex(({ mover }) => mover === game.you?.name);
  const shown = reports
    .slice(game.status === "over" ? -1 : Math.min(own, reports.length - players.length))
    .slice(-2 * players.length);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void log.current?.scrollTo(0, 0), [own]);
  return html`<${Company} game=${game} players=${players} />
    <div class="terra-turns" role="log" tabindex="0" aria-label=${t("turn-latest")} ref=${log}>
      ${shown.map(
        (
          report,
        ) => html`<p key=${report.seq} class=${classes("report", toneOf(report), report.mover === game.you?.name && "mine")}>
          <i class=${inkOf(players.findIndex(({ name }) => name === report.mover))} />${report.text}
        </p>`,
      )}
      ${!shown.length && html`<p class="report muted">${t("terra-no-turns")}</p>`}
    </div>`;
}
