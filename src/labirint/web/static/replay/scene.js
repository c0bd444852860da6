// One moment of a game on its true map.

import { moveOf } from "../game/steps.js";
import { partOf } from "../games/parts.js";
import { centreOf, facing, SIDES } from "../map/cells.js";
import { Figures, Heaps, Trail } from "../map/figures.js";
import { Glyph, Upright } from "../map/glyph.js";
import { MapView } from "../map/map.js";
import { initialOf, inkOf } from "../map/pawns.js";
import { classes, html } from "../ui/html.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("./film.js").Frame} Frame
 * @typedef {import("./film.js").Walker & {frames: Frame[]}} Part a walker, with the frames that lead up to the moment
 */

/** In strict turns everybody is told of the mover's. @param {Frame["reports"] | undefined} reports @param {string} name */
export const ownReport = (reports, name) =>
  (reports?.[name]?.mover ?? name) === name ? reports?.[name] : undefined;

/** @param {Part} part */
export const standingOf = ({ name, frames }) => frames.at(-1)?.players?.[name];

/** @param {import("../server/answers.js").Report | undefined} report @param {string[]} types */
const tells = (report, types) => Boolean(report?.events.some(({ type }) => types.includes(type)));

/** The cells down the arrows from one that was entered. @param {Draft} draft @param {string} from @param {string | undefined} side @param {string} end */
function* riverFrom(draft, from, side, end) {
  for (
    let at = side && SIDES.includes(side) && facing(draft, from, side)?.cell;
    at && at !== end && draft.flows[at];
    at = facing(draft, at, draft.flows[at])?.cell
  ) {
    yield { at };
  }
}

/** @param {Draft} draft @param {Part} part */
function footsteps(draft, { name, frames }) {
  /** @type {import("../map/figures.js").Footstep[]} */
  const steps = [];
  for (const { players, reports } of frames) {
    const [at, report, last] = [players?.[name]?.at, ownReport(reports, name), steps.at(-1)];
    if (last && report && tells(report, ["carried"]))
      steps.push(...riverFrom(draft, last.at, moveOf(report), at));
    if (report?.death?.at) steps.push({ at: report.death.at });
    if (at)
      steps.push({ at, leap: Boolean(report?.death) || tells(report, partOf(draft.game, "map").leaps) });
  }
  return steps;
}

/** @param {Part} part */
function graves({ name, seat, frames }) {
  const cells = new Set(frames.flatMap(({ reports }) => reports[name]?.death?.at ?? []));
  return [...cells].map(
    (cell) =>
      html`<${Upright} at=${centreOf(cell)}><${Glyph} name="grave" size=${0.44} x=${-0.22} y=${-0.22} class=${inkOf(seat)} /><//>`,
  );
}

/** @param {{draft: Draft, parts: Part[], focus?: Part, frame?: Frame, ghosts: boolean, turned: boolean}} props */
export function Scene({ draft, parts, focus, frame, ghosts, turned }) {
  const own = focus && standingOf(focus);
  const players = parts.map((part) => ({
    at: null,
    ...standingOf(part),
    seat: part.seat,
    letter: initialOf(part.name),
  }));
  const deaths = Object.entries(frame?.reports ?? {}).flatMap(
    ([name, report]) =>
      report.death?.at ??
      (tells(report, partOf(draft.game, "map").ends) ? (frame?.players?.[name].at ?? []) : []),
  );
  const trails = parts.map(
    (part, lane) =>
      html`<${Trail} key=${part.seat} draft=${draft} steps=${footsteps(draft, part)} class=${classes(inkOf(part.seat), part !== focus && "replay-aside")} lane=${lane} />`,
  );
  return html`<${MapView} draft=${draft} changes=${focus && frame?.changes?.[focus.name]} ghosts=${ghosts} under=${trails}
    compass=${turned ? own?.compass : undefined} follow=${own?.at && centreOf(own.at)}>
    <g>
      ${parts.map(graves)}
      <${Heaps} game=${draft.game} heaps=${Object.entries(frame?.floor ?? {})} />
      ${deaths.map(centreOf).map(({ x, y }) => html`<circle class="replay-death" cx=${x} cy=${y} r="0.7" />`)}
      <${Figures} draft=${draft} figures=${[...(frame?.beasts ?? []), ...players]} />
    </g>
  <//>`;
}
