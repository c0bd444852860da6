// The server's games, and what each declares of itself. A screen is drawn only once this has come.
import { expectAsset } from "../app/assets.js";
import { api } from "../server/api.js";

/** By name, in the registry's order. @type {Record<string, import("../server/answers.js").GameTraits>} */
export const TRAITS = {};

export const traitsLoaded = api("/api/traits").then(({ games }) => Object.assign(TRAITS, games));
expectAsset(traitsLoaded);

export const easiestFirst = () =>
  Object.keys(TRAITS).sort((one, other) => TRAITS[one].place - TRAITS[other].place);

/** Whether each seat has a labyrinth and a time of its own, so that it counts moves and not rounds. @param {string} game */
export const walksAlone = (game) => TRAITS[game].turns === "independent";

/** In strict turns an order is one turn, so nothing can be added to it. @param {string} game */
export const takesPrograms = (game) => TRAITS[game].turns !== "in_sequence";

/** The bots without which one person cannot play. @param {string} game @returns {string[]} */
export const neededBots = (game) => Array(TRAITS[game].fewest_seats - 1).fill("medium");

/** The modes that are played with other people. @param {string} game */
export const sharedModes = (game) =>
  ["group", "duel", "race"].filter((mode) => TRAITS[game].modes.includes(mode));

/** @param {string} mode */
export const firstGameWith = (mode) => Object.keys(TRAITS).find((game) => TRAITS[game].modes.includes(mode));

/** The ways to play with people, each with the `name` that its form has in /new/NAME. */
export const sharedKinds = () =>
  Object.keys(TRAITS).flatMap((game) =>
    sharedModes(game).map((mode) => ({
      game,
      mode,
      name: mode === "group" ? game : firstGameWith(mode) === game ? mode : `${game}-${mode}`,
    })),
  );

/** The games in which everybody hears every turn, so that they can be played round one screen. */
export const screenGames = () => Object.keys(TRAITS).filter((game) => !takesPrograms(game));
