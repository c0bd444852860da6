// The lessons follow the player over guide.toml.
import { onward, retrace } from "../../guide/lessons.js";

/** @typedef {import("../../guide/lessons.js").Happening} Happening @typedef {import("../../guide/lessons.js").Lesson} Lesson */

const RIVER_MOUTH = "C3";

/** @param {Happening[]} past @returns {Lesson} */
function choose(past) {
  /** @type {Partial<Happening>} */
  const here = past.findLast(({ type }) => type === "here") ?? {};
  const { at = "A1", bombs = 0, moves = 0, walls = "" } = here;
  const hasStakes = !past.some(({ what }) => what === "stakes");
  const hasTreasure = !past.some(({ on, what }) => on === "room" || what === "room");
  const stuck = { number: 0, name: "treasure-stuck" };
  switch (at) {
    case "A1":
      return moves ? onward(1, "east") : { number: 1, name: "treasure-start", way: "east" };
    case "B1":
      return moves > 1 ? onward(2, "east") : { number: 2, name: "treasure-walk", way: "east" };
    case "C1":
      if (!hasStakes) return { number: 4, name: "treasure-cleared", way: "south" };
      return bombs ? { number: 3, name: "treasure-stakes", press: "bomb", way: "south" } : stuck;
    case "D1":
      return onward(3, "west");
    case "C2":
      return hasStakes ? { number: 4, name: "treasure-hurt", way: "west" } : onward(4, "west");
    case "B2":
      return onward(4, "west");
    case RIVER_MOUTH:
      return past.findLast(({ type }) => type === "arrived")?.on === "river"
        ? { number: 5, name: "treasure-river", way: "east" }
        : onward(5, "east");
    case "D3":
      if (hasTreasure && !walls.includes("N")) return { number: 7, name: "treasure-breach", way: "north" };
      if (hasTreasure && bombs) return { number: 6, name: "treasure-bomb", press: "bomb", way: "north" };
      return onward(8, "east");
    case "D2":
      if (!walls.includes("E")) return onward(8, "east");
      if (!walls.includes("S"))
        return here.way ? { number: 8, name: "treasure-thread", press: "type" } : onward(8, "south");
      return bombs ? { number: 8, name: "treasure-break-out", press: "bomb", way: "east" } : stuck;
    default:
      return onward(8, "north");
  }
}

/** @type {Partial<import("../parts.js").Parts["guide"]>} */
const PART = {
  total: 8,
  lessonAfter: (reports) => choose(retrace(reports, ["arrived"], { carried: RIVER_MOUTH })),
};

export default PART;
