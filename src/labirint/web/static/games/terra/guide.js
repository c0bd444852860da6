// The lessons follow the player over guide.toml.
import { actionsOf, moveOf } from "../../game/steps.js";
import { beside, onward } from "../../guide/lessons.js";

/** @typedef {import("../parts.js").Report} Report @typedef {import("../../guide/lessons.js").Lesson} Lesson */

/** Where whoever enters a pit or the river ends up. @type {Record<string, string>} */
const LANDINGS = { C1: "D1", D2: "A3", A3: "D2" };

/** @param {Report[]} turns the player's own */
function placeAfter(turns) {
  let [at, isOutside] = ["", false];
  for (const turn of turns) {
    const [types, way] = [turn.events.map(({ type }) => type), moveOf(turn)];
    if (types.includes("entered")) {
      const entered = turn.briefing?.start ?? (isOutside || way === "onward" ? at : beside(at, way));
      [at, isOutside] = [LANDINGS[entered] ?? entered, false];
    }
    isOutside ||= types.includes("outside");
  }
  return at;
}

/** @param {Report[]} reports @returns {Lesson} */
function lessonAfter(reports) {
  const turns = reports.filter(({ mover, player }) => mover === player);
  const last = turns.at(-1);
  if (!last) return { number: 1, name: "terra-start" };
  const at = placeAfter(turns);
  const since = (/** @type {string} */ cell) =>
    turns.filter((_, count) => placeAfter(turns.slice(0, count)) === cell);
  /** @param {string} cell @param {string} deed @param {string} way */
  const did = (cell, deed, way) =>
    since(cell).some((turn) => actionsOf(turn).some((action) => action[deed] === way));
  const lost = { number: 0, name: "lost" };
  switch (at) {
    case "A1":
      return { number: 2, name: "terra-walk", way: "east" };
    case "B1":
      if (did(at, "grenade", "E")) return onward(4, "east");
      if (!did(at, "move", "E")) return { number: 3, name: "terra-rival", way: "east" };
      return last.kit?.grenades ? { number: 4, name: "terra-grenade", press: "grenade", way: "east" } : lost;
    case "D1":
      return { number: 5, name: "terra-river", way: "south" };
    case "D2":
      return { number: 6, name: "terra-onward", press: "onward" };
    case "A3":
      return { number: 6, name: "terra-pit", way: "east" };
    case "B3":
      if (!last.kit?.treasure) return lost;
      if (did(at, "shoot", "N") || !last.kit.bullets) return { number: 8, name: "terra-leave", way: "south" };
      return { number: 7, name: "terra-shoot", press: "fire", way: "south" };
    default:
      return lost;
  }
}

/** @type {Partial<import("../parts.js").Parts["guide"]>} */
const PART = { total: 8, lessonAfter };

export default PART;
