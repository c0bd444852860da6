// What the coach says, and the report that makes it say so. The maps are beside this file.

/** @typedef {import("../game/types.js").Report} Report */
/** @typedef {[name: string, begins: (report: Report, reached: string) => unknown]} Lesson */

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
    ["start", () => true],
    ["walk", told("arrived")],
    ["chest", told("arrived", { on: "chest" })],
    ["hurt", told("hurt")],
    ["river", told("carried")],
    ["bomb", (report, reached) => reached === "river" && told("arrived", { on: "empty" })(report)],
    ["breach", (report, reached) => reached === "bomb" && told("blasted", { what: "wall" })(report)],
    ["thread", told("got", { item: "thread" })],
  ],
  ring: [
    ["start", () => true],
    ["passed", told("passed")],
    ["wall", (report, reached) => reached === "passed" && told("wall")(report)],
    ["shoot", told("found", { arrows: 2 })],
    ["program", (report, reached) => reached === "shoot" && report.step?.shoot],
    ["ring", (report) => report.kit?.ring],
    ["throw", told("volcano")],
  ],
};

/** The furthest lesson that these reports have reached. @param {string} game @param {Report[]} reports */
export function lessonAfter(game, reports) {
  const lessons = LESSONS[game];
  let reached = 0;
  for (const report of reports) {
    const [name] = lessons[reached];
    reached = Math.max(
      reached,
      lessons.findLastIndex(([, begins]) => begins(report, name)),
    );
  }
  return { name: lessons[reached][0], number: reached + 1, total: lessons.length };
}
