// The host's choice of the next game. It is kept in the browser, so the host's page and the projected screen agree.

import { t } from "../app/words.js";
import { OptionFields } from "../game/options.js";
import { partOf } from "../games/parts.js";
import { easiestFirst, sharedModes, walksAlone } from "../games/traits.js";
import { api } from "../server/api.js";
import { Folded } from "../setup/folded.js";
import { LabyrinthFields } from "../setup/labyrinth.js";
import { SpanField } from "../setup/pace.js";
import { firstPlan, OWN_MAP } from "../setup/plan.js";
import { recall, remember, useWatched } from "../storage/storage.js";
import { Choices, Select, Switch } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { describeSpan, UNITS } from "../ui/time.js";
import { gameName } from "./standings.js";

/**
 * @typedef {import("../server/answers.js").Choices} Offered
 * @typedef {import("../setup/plan.js").Plan & {limit: number}} Plan `limit` is in seconds, and 0 for none
 * @typedef {{plan: Plan, choices: Offered, change: (changes: Partial<Plan>) => void}} Planning
 */

const LIMITS_IN_MINUTES = [3, 5, 10, 15, 20, 30, 45];
/** What the children's switch sets the option to. Another price can be typed among the game's options. */
const COMEBACK_MOVES = 20;

const offeredGames = () => easiestFirst().filter((game) => sharedModes(game).length);

/** A room plays several games in a sitting, so a race begins with its shortest preset. @param {string} game @param {Offered} choices */
function planFor(game, choices) {
  if (!walksAlone(game)) return firstPlan({ game, mode: "group" }, choices, {});
  const [shortest] = choices.games[game].presets.toSorted((one, other) => one.turns - other.turns);
  return { ...firstPlan({ game, mode: "race" }, choices, {}), preset: shortest.name };
}

/** On another device, the host goes on from the room's last game. @param {import("./live.js").Room} room @param {Offered} choices @returns {Plan} */
function likeTheLast({ settings }, choices) {
  const plan = planFor(settings?.game ?? offeredGames()[0], choices);
  return {
    ...plan,
    preset: settings?.preset ?? plan.preset,
    options: settings?.options ?? {},
    pace: { ...plan.pace, round_deadline_s: settings?.round_deadline_s ?? plan.pace.round_deadline_s },
    limit: settings?.time_limit_s ?? 0,
  };
}

/** @param {import("./live.js").Room} room @returns {Planning | undefined} */
export function usePlan(room) {
  const name = `room.${room.id}.plan`;
  const { value: choices } = useLoaded(() => api("/api/presets"), []);
  useWatched(name);
  if (!choices) return undefined;
  const now = () => recall(name, likeTheLast(room, choices));
  return { plan: now(), choices, change: (changes) => remember(name, { ...now(), ...changes }) };
}

/** The body of POST next. @param {Plan} plan */
export function requestFor({ game, preset, map, options, limit, pace }) {
  return {
    game,
    ...(preset === OWN_MAP ? { map } : { preset }),
    options,
    time_limit_s: limit || undefined,
    round_deadline_s: walksAlone(game) ? undefined : pace.round_deadline_s,
  };
}

/** A map of the host's own is played once, since everybody sees it at the end. @param {Planning} planning */
export function dropOwnMap({ plan, choices, change }) {
  if (plan.preset === OWN_MAP)
    change({ preset: planFor(plan.game, choices).preset, map: "", mapOptions: {} });
}

/** @param {Plan} plan */
export const isComplete = ({ preset, map }) => preset !== OWN_MAP || Boolean(map);

/** @param {Plan} plan */
export function describePlan(plan) {
  return {
    icon: partOf(plan.game, "menu").icon,
    words: [
      gameName(plan),
      plan.preset === OWN_MAP && t("setup-own-map"),
      plan.limit && describeSpan(plan.limit),
      plan.options.comeback && t("room-with-comeback"),
    ]
      .filter(Boolean)
      .join(" · "),
  };
}

/** @param {Planning} props */
export function PlanFields({ plan, choices, change }) {
  const { presets, options: limits } = choices.games[plan.game];
  const values = {
    ...(presets.find(({ name }) => name === plan.preset)?.options ?? plan.mapOptions),
    ...plan.options,
  };
  /** @param {string} name @param {boolean | number | string} value */
  const setOption = (name, value) => change({ options: { ...plan.options, [name]: value } });
  // Another preset brings its own options, but the children are still children.
  /** @param {Partial<Plan>} changes */
  const changeLabyrinth = (changes) =>
    change(
      changes.options && plan.options.comeback
        ? { ...changes, options: { comeback: plan.options.comeback } }
        : changes,
    );
  const games = offeredGames().map((value) => ({ value, label: t(`name-game-${value}`) }));
  const spans = [...new Set([0, ...LIMITS_IN_MINUTES.map((count) => count * UNITS.minutes), plan.limit])];
  return html`
    <${Choices} label=${t("setup-game")} value=${plan.game} options=${games} onChange=${(/** @type {string} */ game) => change(planFor(game, choices))} />
    ${
      "comeback" in limits &&
      html`<${Switch} label=${t("room-comeback")} hint=${t("room-comeback-hint", { count: Number(values.comeback) || COMEBACK_MOVES })}
        checked=${Boolean(values.comeback)} onChange=${(/** @type {boolean} */ on) => setOption("comeback", on ? COMEBACK_MOVES : 0)} />`
    }
    <${Select} label=${t("room-limit")} value=${String(plan.limit)} onChange=${(/** @type {string} */ limit) => change({ limit: Number(limit) })}
      options=${spans.map((span) => ({ value: String(span), label: span ? describeSpan(span) : t("room-no-limit") }))} />
    <${LabyrinthFields} plan=${plan} choices=${choices} change=${changeLabyrinth} />
    <${Folded} title=${t("setup-more")}>
      <div class="stack">
        ${
          !walksAlone(plan.game) &&
          html`<${SpanField} label=${t("room-time-to-move")} seconds=${plan.pace.round_deadline_s}
            onChange=${(/** @type {number} */ round_deadline_s) => change({ pace: { ...plan.pace, round_deadline_s } })} />`
        }
        <${OptionFields} limits=${limits} values=${values} onChange=${setOption} />
      </div>
    <//>`;
}
