// What the coach says, and the button that it points at. It knows its own two maps, which are beside this file,
// and follows the player over them by the reports.

/**
 * @typedef {import("../game/types.js").Report} Report
 * @typedef {object} Lesson
 * @property {number} number how far the player has come; 0 if the coach can only offer a new start
 * @property {string} name of its words
 * @property {string} [press] the button to press first, if not an arrow
 * @property {string} [way] the arrow to press
 * @property {number} [count] of the steps to type
 * @typedef {{type: string, at: string, [detail: string]: any}} Happening an event, and the cell after it
 */

/** @type {Record<string, [number, number]>} */
const SHIFTS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const RIVER_MOUTH = "C3";

/** @param {string} cell @param {string} way */
function beside(cell, way) {
  const [east, south] = SHIFTS[way];
  return String.fromCharCode(cell.charCodeAt(0) + east, cell.charCodeAt(1) + south);
}

/** @param {Report[]} reports @returns {Happening[]} */
function retrace(reports) {
  let at = "A1";
  return reports.flatMap(({ step, events }) =>
    events.map((event) => {
      if (["arrived", "passed", "volcano"].includes(event.type)) at = beside(at, step?.move);
      if (event.type === "carried") at = RIVER_MOUTH;
      return { ...event, type: event.type, at };
    }),
  );
}

/** @param {number} number @param {string} way @returns {Lesson} */
const onward = (number, way) => ({ number, name: "on", way });

/** @param {Happening[]} past @returns {Lesson} */
function inTreasure(past) {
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

/** The Ring map is one corridor. These are its cells, and the ways on and back from each. */
const CORRIDOR = ["A1", "B1", "B2", "C2", "D2", "E2", "E3"];
const ON = ["east", "south", "east", "east", "east", "south"];
const BACK = ["east", "west", "north", "west", "west", "west"];

/** @param {Happening[]} past @param {Report[]} reports @returns {Lesson} */
function inRing(past, reports) {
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
  if (at === "B2" && kit?.arrows && !reports.some(({ step }) => step?.shoot))
    return { number: 4, name: "ring-shoot", press: "shoot", way: "east" };
  const count = CORRIDOR.indexOf("E2") - place;
  return count > 1 ? { number: 5, name: "ring-program", press: "type", count } : onward(5, "east");
}

/** @type {Record<string, {total: number, choose: typeof inRing}>} */
const COURSES = { treasure: { total: 8, choose: inTreasure }, ring: { total: 7, choose: inRing } };

/** The lesson for where these reports leave the player. @param {string} game @param {Report[]} reports */
export function lessonAfter(game, reports) {
  const { total, choose } = COURSES[game];
  const past = retrace(reports);
  // The page holds only the end of a long walk, and nobody knows where the dead come down.
  const isLost = reports[0]?.seq > 1 || past.some(({ type }) => type === "died");
  /** @type {Lesson} */
  const lesson = isLost ? { number: 0, name: "lost" } : choose(past, reports);
  return { ...lesson, total };
}
