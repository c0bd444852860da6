// Reading the server's survey. Nothing is deduced here.

/**
 * @typedef {import("../../notebook/geometry.js").Point} Point
 * @typedef {{name: string, scrap: number, place: number[], trail: number[][], may_be: string, outside: string | null}} Player
 * @typedef {{width: number, height: number, me: string | null, players: Player[], scraps: {number: number, owner: string, origins: string}[]}} Survey
 */

/** @type {Survey} */
const NO_SURVEY = { width: 1, height: 1, me: null, players: [], scraps: [] };

/** @param {import("../../notebook/sheets.js").Drawing} drawing @returns {Survey} */
export const surveyOf = ({ survey }) => survey ?? NO_SURVEY;

/** @param {Survey} survey @param {string} mask in hexadecimal, with a bit for each cell @returns {Point[]} */
export function cellsIn({ width }, mask) {
  const bits = [...BigInt(`0x${mask}`).toString(2)].reverse();
  return bits.flatMap((bit, cell) => (bit === "1" ? [{ x: cell % width, y: Math.floor(cell / width) }] : []));
}

/** Scraps are listed in order, after the sheet. @param {Survey} survey @param {number} scrap */
export const originsOf = (survey, scrap) => cellsIn(survey, survey.scraps[scrap - 1]?.origins ?? "0");
