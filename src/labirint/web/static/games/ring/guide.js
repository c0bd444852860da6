// The lessons follow the player over guide.toml.
import { actionsOf } from "../../game/steps.js";
import { onward, retrace } from "../../guide/lessons.js";

/** @typedef {import("../../guide/lessons.js").Happening} Happening @typedef {import("../../guide/lessons.js").Lesson} Lesson */

/** The map is one corridor. These are its cells, and the ways on and back from each. */
const CORRIDOR = ["A1", "B1", "B2", "C2", "D2", "E2", "E3"];
const ON = ["east", "south", "east", "east", "east", "south"];
const BACK = ["east", "west", "north", "west", "west", "west"];

/** @param {Happening[]} past @param {import("../parts.js").Report[]} reports @returns {Lesson} */
function choose(past, reports) {
  const kit = reports.at(-1)?.kit;
  const at = past.at(-1)?.at ?? "A1";
  const place = CORRIDOR.indexOf(at);
  const dropped = past.findLast(({ type, rings }) => type === "dropped" && rings);
  if (dropped && !kit?.ring) {
    // A thing is picked up only on coming in, so whoever stands on it must first step off.
    const way = place < CORRIDOR.indexOf(dropped.at) ? ON[place] : BACK[place];
    return { number: 6, name: "ring-dropped", way };
  }
  if (at === "E3") return { number: 7, name: "ring-throw", press: "throw" };
  if (at === "E2") return { number: 6, name: "ring-ring", way: "south" };
  if (kit?.ring) return onward(6, ON[place]);
  if (at === "A1") return { number: 1, name: "ring-start", way: "east" };
  if (at === "B1") {
    return past.some((event) => event.type === "wall" && event.at === at)
      ? { number: 3, name: "ring-wall", way: "south" }
      : { number: 2, name: "ring-passed", way: "east" };
  }
  if (at === "B2" && kit?.arrows && !reports.some((report) => actionsOf(report)[0]?.shoot))
    return { number: 4, name: "ring-shoot", press: "shoot", way: "east" };
  const count = CORRIDOR.indexOf("E2") - place;
  return count > 1 ? { number: 5, name: "ring-program", press: "type", count } : onward(5, "east");
}

/** @type {Partial<import("../parts.js").Parts["guide"]>} */
const PART = {
  total: 7,
  lessonAfter: (reports) => choose(retrace(reports, ["passed", "volcano"]), reports),
};

export default PART;
