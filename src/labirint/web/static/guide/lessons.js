// What the coach says, and the button that it points at.

import { moveOf } from "../game/steps.js";
import { needPart, partOf } from "../games/parts.js";
import { tellsOfDeath } from "../play/deaths.js";

needPart("guide");
needPart("play");

/**
 * @typedef {import("../server/answers.js").SeatReport} Report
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

/** @param {string} cell @param {string} way */
export function beside(cell, way) {
  const [east, south] = SHIFTS[way];
  return String.fromCharCode(cell.charCodeAt(0) + east, cell.charCodeAt(1) + south);
}

/**
 * A guide begins at A1.
 * @param {Report[]} reports @param {string[]} steps the events of a step to the next cell
 * @param {Record<string, string>} [leaps] where other events take the player @returns {Happening[]}
 */
export function retrace(reports, steps, leaps = {}) {
  let at = "A1";
  return reports.flatMap((report) =>
    report.events.map((event) => {
      if (steps.includes(event.type)) at = beside(at, moveOf(report));
      at = leaps[event.type] ?? at;
      return { ...event, at };
    }),
  );
}

/** @param {number} number @param {string} way @returns {Lesson} */
export const onward = (number, way) => ({ number, name: "on", way });

/** The lesson for where these reports leave the player. @param {string} game @param {Report[]} reports */
export function lessonAfter(game, reports) {
  const course = partOf(game, "guide");
  // The page holds only the end of a long walk, and nobody knows where the dead come down.
  const isLost = reports[0]?.seq > 1 || reports.some((report) => tellsOfDeath(game, report));
  /** @type {Lesson} */
  const lesson = isLost ? { number: 0, name: "lost" } : course.lessonAfter(reports);
  return { ...lesson, total: course.total };
}
