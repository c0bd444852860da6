// What the coach says, the buttons that it points at, and the report that makes it say so. The maps are beside this file.

/** @typedef {import("../game/types.js").Report} Report */
/** @typedef {[name: string, press: string, begins: (report: Report, reached: string) => unknown]} Lesson */

/** @param {string} type @param {Record<string, unknown>} [details] */
const told =
  (type, details = {}) =>
  (/** @type {Report} */ report) =>
    report.events.some(
      (event) =>
        event.type === type && Object.entries(details).every(([name, value]) => event[name] === value),
    );

/** @type {Record<string, Lesson[]>} */
const LESSONS = {
  treasure: [
    ["start", "east", () => true],
    ["walk", "east", told("arrived")],
    ["chest", "south", told("arrived", { on: "chest" })],
    ["hurt", "west", told("hurt")],
    ["river", "east", told("carried")],
    ["bomb", "bomb", (report, reached) => reached === "river" && told("arrived", { on: "empty" })(report)],
    ["breach", "north", (report, reached) => reached === "bomb" && told("blasted", { what: "wall" })(report)],
    ["thread", "type", told("got", { item: "thread" })],
  ],
  ring: [
    ["start", "east", () => true],
    ["passed", "east", told("passed")],
    ["wall", "south", (report, reached) => reached === "passed" && told("wall")(report)],
    ["shoot", "shoot", told("found", { arrows: 2 })],
    ["program", "type", (report, reached) => reached === "shoot" && report.step?.shoot],
    ["ring", "south", (report) => report.kit?.ring],
    ["throw", "throw", told("volcano")],
  ],
};

/** The furthest lesson that these reports have reached. @param {string} game @param {Report[]} reports */
export function lessonAfter(game, reports) {
  const lessons = LESSONS[game];
  let reached = 0;
  let stepsSince = 0;
  for (const report of reports) {
    const [name] = lessons[reached];
    const furthest = lessons.findLastIndex(([, , begins]) => begins(report, name));
    if (furthest > reached) [reached, stepsSince] = [furthest, 0];
    else if (report.step) stepsSince += 1;
  }
  const [name, press] = lessons[reached];
  return { name, press, stepsSince, number: reached + 1, total: lessons.length };
}
