// One labyrinth's replay: the true map, a notebook beside it, the story, and the slider.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { walksAlone } from "../games/traits.js";
import { MapLegend } from "../map/legend.js";
import { isDuring, MomentMarks, whenOf } from "../review/review.js";
import { Select } from "../ui/fields.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { Tabs } from "../ui/tabs.js";
import { useFilm } from "./film.js";
import { Memory } from "./memory.js";
import { Scene } from "./scene.js";
import { Cast, Deaths, Sights, TRAILS } from "./story.js";
import { steer, Transport, usePlayhead } from "./transport.js";

needStyles("replay/replay.css");
needWords("replay");

/**
 * `own` is the viewer's seat, if it walked here, with the moments of its review.
 * @typedef {import("../review/review.js").Moment} Moment
 * @typedef {{takesFocus?: boolean, startAt?: number, own?: {seat: number, moments: Moment[]}}} Viewing
 */

/** Each has a track to fetch, and no more trails than this can be told apart. */
const MOST_RUNS = 8;

/** How the panes are laid out in the room that there is. @param {DOMRectReadOnly} room */
function layoutFor({ width, height }) {
  if (width >= 1100) return "wide";
  if (width >= 680) return "split";
  return height >= 540 ? "tall" : "compact";
}

/**
 * It fills its parent.
 * @param {{id: string, token?: string, labyrinth: number, pulse: unknown} & Viewing} props
 */
export function Theatre({ id, token, labyrinth, pulse, ...viewing }) {
  const { film, overview, problem } = useFilm(
    `/api/games/${id}/labyrinths/${labyrinth}/replay`,
    token,
    pulse,
  );
  if (!overview) return html`<${Loading} problem=${problem} />`;
  return html`<${Show} film=${film} overview=${overview} problem=${problem} ...${viewing} />`;
}

/** @param {{film: import("./film.js").Film, overview: import("./film.js").Overview, problem?: string} & Viewing} props */
function Show({
  film,
  overview: { draft, players, lengths, deaths, whole },
  problem,
  takesFocus,
  startAt,
  own,
}) {
  const isShared = !walksAlone(draft.game);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [layout, setLayout] = useState("compact");
  const [pane, setPane] = useState("map");
  const [seat, setSeat] = useState(own?.seat ?? null);
  const [sight, setSight] = useState({ ghosts: true, turned: false, trail: TRAILS[isShared ? 0 : 2] });
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => setLayout(layoutFor(contentRect)));
    sizes.observe(/** @type {HTMLElement} */ (element.current));
    if (takesFocus) element.current?.focus();
    return () => sizes.disconnect();
  }, []);

  const chosen = players.find((walker) => walker.seat === seat) ?? players[0];
  const cast = players.filter((walker, index) => isShared || index < MOST_RUNS || walker === chosen);
  const tracks = isShared ? [0] : cast.map(({ track }) => track);
  const playhead = usePlayhead(Math.max(0, ...tracks.map((track) => lengths[track] - 1)), startAt);
  const { at } = playhead;
  useEffect(() => film.require({ tracks, at, behind: sight.trail }), [film, tracks.join(), at, sight.trail]);

  const parts = cast.map((walker) => ({ ...walker, frames: film.frames(walker.track, at, sight.trail) }));
  const focus = parts.find((part) => part.seat === chosen.seat);
  const frame = (focus?.frames ?? film.frames(0, at, 0)).at(-1);
  /** @param {import("./film.js").Death} death */
  const visit = (death) => {
    playhead.go(death.frame);
    setSeat(players.find(({ name }) => name === death.player)?.seat ?? seat);
  };
  const moments = own?.moments ?? [];
  const moment = chosen?.seat === own?.seat && moments.find((one) => isDuring(one, at));
  /** @param {Moment} picked */
  const revisit = (picked) => {
    playhead.go(picked.last_round);
    setSeat(own?.seat ?? seat);
    if (layout === "compact") setPane("map");
  };
  const panes = [...(layout === "compact" ? ["map"] : []), "story", "notebook"];
  const current = panes.includes(pane) ? pane : panes[0];
  const shows = (/** @type {string} */ name) =>
    layout === "wide" || current === name || (name === "map" && layout !== "compact");
  const tabs = panes.map((name) => ({ name, label: t(`replay-pane-${name}`) }));

  return html`<div class=${`replay ${layout}`} data-pane=${current} ref=${element} tabindex="-1" onKeyDown=${(/** @type {KeyboardEvent} */ event) => steer(playhead, event)}>
    ${layout !== "wide" && html`<${Tabs} tabs=${tabs} value=${current} onChange=${setPane} />`}
    ${
      shows("map") &&
      html`<div class="replay-map">
        <${Scene} draft=${draft} parts=${parts} focus=${focus} frame=${frame} ghosts=${sight.ghosts} turned=${sight.turned} />
        ${(problem || !whole) && html`<p class="note problem small" role="status">${problem ?? t("replay-no-history")}</p>`}
        ${moment && html`<p class="note moment small" role="status"><b>${whenOf(draft.game, moment)}.</b> ${moment.text}</p>`}
      </div>`
    }
    ${
      shows("notebook") &&
      focus &&
      html`<${Memory} path=${film.path} token=${film.token} players=${players} walker=${focus} onChoose=${setSeat} round=${frame?.round ?? at} />`
    }
    ${
      shows("story") &&
      html`<div class="replay-story stack">
        ${
          cast.length < players.length &&
          html`<${Select} label=${t("replay-walker")} value=${String(chosen.seat)} onChange=${(/** @type {string} */ value) => setSeat(Number(value))}
            options=${players.map((walker) => ({ value: String(walker.seat), label: walker.name }))} />`
        }
        <${Cast} game=${draft.game} parts=${parts} focus=${focus} onFocus=${setSeat} />
        <${Deaths} deaths=${deaths} at=${at} onPick=${visit} />
        <${Sights} draft=${draft} focus=${focus} last=${playhead.last} sight=${sight} onChange=${setSight} />
        <${MapLegend} draft=${draft} open=${layout === "wide"} />
      </div>`
    }
    <${Transport} playhead=${playhead} marks=${deaths.filter(({ track }) => tracks.includes(track)).map((death) => death.frame)}
      label=${t(isShared ? "replay-at-round" : "replay-at-step", whole ? { at, last: playhead.last } : { at: frame?.round ?? 0, last: frame?.round ?? 0 })}>
      ${whole && moments.length > 0 && html`<${MomentMarks} game=${draft.game} moments=${moments} at=${at} last=${playhead.last} onPick=${revisit} />`}
    <//>
  </div>`;
}
