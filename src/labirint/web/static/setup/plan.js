// What the new-game form holds, and the request that it makes.

import { t } from "../app/words.js";
import { firstBotsOf, myName } from "../game/making.js";
import { TRAITS, walksAlone } from "../games/traits.js";
import { UNITS } from "../ui/time.js";

/** @typedef {import("../server/answers.js").Choices} Choices */
/** @typedef {{map?: string, mapOptions?: import("../game/options.js").Options, rival?: string, terms?: string}} Given */
/** @typedef {ReturnType<typeof firstPlan>} Plan */
/** @typedef {{plan: Plan, choices: Choices, change: (changes: Partial<Plan>) => void}} PlanProps */

/** In place of a preset's name, for the organiser's own map. */
export const OWN_MAP = "own";

/** @param {{game: string, mode: string}} kind @param {Choices} choices @param {Given} given */
export function firstPlan(
  { game, mode },
  choices,
  { map = "", mapOptions = {}, rival = "", terms = "standard" },
) {
  return {
    game,
    mode,
    name: myName(),
    title: "",
    // Whoever brings the map knows it, so they would rather referee.
    referee: Boolean(map) && mode !== "duel",
    preset: map && mode !== "duel" ? OWN_MAP : choices.games[game].presets[0].name,
    map,
    mapOptions,
    surface: "",
    options: /** @type {import("../game/options.js").Options} */ ({}),
    paceName: "live",
    pace: choices.paces.live,
    bots: mode === "solo" && !map ? firstBotsOf(game) : [],
    public: false,
    open_log: false,
    paper: false,
    autopilot: true,
    closes_after_s: UNITS.days,
    rival,
    terms,
    extra_lives: [0, 0],
    run_deadline_s: 7 * UNITS.days,
  };
}

/** Bots take their places among the players that are needed, but only people start a game. @param {Plan} plan */
export const peopleNeeded = ({ pace, bots }) => Math.max(1, pace.start_players - bots.length);

/** @param {Plan} plan */
function duelOf({ terms: chosen, preset, extra_lives, run_deadline_s, rival, map }) {
  // The terms' other names are presets: a difficulty for generated labyrinths, or a smaller sheet.
  const terms = rival && chosen === "standard" ? preset : chosen;
  return { terms, extra_lives, run_deadline_s, bots: rival ? [rival] : [], map: map || undefined };
}

/** @param {Plan} plan */
function labyrinthOf({ preset, map, surface, options, bots, game }) {
  const drawn =
    preset === OWN_MAP ? { map } : { preset, surface: (TRAITS[game].has_surfaces && surface) || undefined };
  return { ...drawn, options, bots };
}

/** The body of POST /api/games. @param {Plan} plan */
export function requestFor(plan) {
  const { game, mode, title, paper, open_log } = plan;
  return {
    game,
    mode,
    title,
    paper,
    open_log,
    public: plan.public,
    autopilot: !walksAlone(game) && plan.autopilot,
    ...(plan.referee ? { organiser: "referee" } : { name: plan.name.trim() || t("page-default-name") }),
    ...(mode === "duel" ? duelOf(plan) : labyrinthOf(plan)),
    ...(mode === "group" && plan.pace),
    ...(mode === "race" && { closes_after_s: plan.closes_after_s }),
  };
}
