// A replay in words: what each player did and was told, who died of what, and what the surface is.

import { needWords, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { compassMatrix } from "../map/cells.js";
import { initialOf, inkOf } from "../map/pawns.js";
import { lookOf } from "../map/pieces.js";
import { SurfaceNote } from "../map/surface.js";
import { Select, Switch } from "../ui/fields.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { ownReport, standingOf } from "./scene.js";

needWords("paper");

/** @typedef {import("./scene.js").Part} Part @typedef {{ghosts: boolean, turned: boolean, trail: number}} Sight */

export const TRAILS = [10, 50, 2000];

/** @param {{walker: import("./film.js").Walker}} props */
const Pawn = ({ walker }) =>
  html`<span class=${`replay-pawn ${inkOf(walker.seat)}`} aria-hidden="true"><span>${initialOf(walker.name)}</span></span>`;

/** @param {{game: string, standing: object}} props */
function Kit({ game, standing }) {
  return html`<span class="replay-kit">
    ${partOf(game, "map")
      .kitOf(standing)
      .map(({ piece, label, count }) => {
        const { icon, ink } = lookOf(game, piece);
        return html`<span role="img" aria-label=${label} title=${label}><${Icon} name=${icon} class=${ink} />${count}</span>`;
      })}
  </span>`;
}

/** @param {{game: string, parts: Part[], focus?: Part, onFocus: (seat: number) => void}} props */
export function Cast({ game, parts, focus, onFocus }) {
  if (!parts.length) return html`<p class="muted">${t("replay-nobody")}</p>`;
  return html`<ul class="plain-list replay-cast">
    ${parts.map((part) => {
      const [standing, report] = [standingOf(part), ownReport(part.frames.at(-1)?.reports, part.name)];
      return html`<li key=${part.seat}>
        <button type="button" aria-pressed=${part === focus} onClick=${() => onFocus(part.seat)}>
          <span class="row tight">
            <${Pawn} walker=${part} /><strong class="grow">${part.name}</strong>
            ${standing && html`<${Kit} game=${game} standing=${standing} /><span class="muted small">${standing.at}</span>`}
          </span>
          ${report && html`<span class="small">${report.text}</span>`}
          ${report?.death && html`<span class="small replay-cause">${report.death.text}</span>`}
        </button>
      </li>`;
    })}
  </ul>`;
}

/** @param {{deaths: import("./film.js").Death[], at: number, onPick: (death: import("./film.js").Death) => void}} props */
export function Deaths({ deaths, at, onPick }) {
  if (!deaths.length) return null;
  return html`<details class="replay-deaths">
    <summary>${t("replay-deaths", { count: deaths.length })}</summary>
    <ol class="plain-list small">
      ${deaths.map(
        (death) => html`<li>
          <button type="button" class=${classes(death.frame === at && "current")} onClick=${() => onPick(death)}>
            <strong>${death.round}</strong><span>${death.death?.text ?? `${death.player}: ${death.text}`}</span>
          </button>
        </li>`,
      )}
    </ol>
  </details>`;
}

/** @param {{name: string, compass: string}} props */
function CompassNote({ name, compass }) {
  const { a, b, c, d } = compassMatrix(compass);
  const [north, east] = [...compass].map((side) => t(`replay-way-${side}`));
  return html`<p class="small">
    ${t("replay-compass", { name, north, east })} ${a * d - b * c < 0 && t("replay-compass-mirrored")} ${t("replay-compass-key")}
  </p>`;
}

/** @param {{draft: import("../map/cells.js").Draft, focus?: Part, last: number, sight: Sight, onChange: (sight: Sight) => void}} props */
export function Sights({ draft, focus, last, sight, onChange }) {
  const compass = focus && standingOf(focus)?.compass;
  /** @param {"ghosts" | "turned"} name */
  const toggle = (name) =>
    html`<${Switch} label=${t(`replay-${name}`)} hint=${t(`replay-${name}-hint`)} checked=${sight[name]}
      onChange=${(/** @type {boolean} */ on) => onChange({ ...sight, [name]: on })} />`;
  return html`${TRAITS[draft.game].has_surfaces && html`<${SurfaceNote} draft=${draft} />`}
    ${draft.seams.length > 0 && toggle("ghosts")}
    ${compass && [html`<${CompassNote} name=${focus.name} compass=${compass} />`, toggle("turned")]}
    <${Select} label=${t("replay-trails")} value=${String(sight.trail)}
      options=${TRAILS.map((count) => ({ value: String(count), label: t(count === TRAILS.at(-1) && last <= count ? "replay-trail-whole" : "replay-trail", { count }) }))}
      onChange=${(/** @type {string} */ count) => onChange({ ...sight, trail: Number(count) })} />`;
}
