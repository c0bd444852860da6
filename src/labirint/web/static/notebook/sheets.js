// The drawing that the server sends, gathered into sheets: scraps alone, or merged as the player said.
import { carry, keyOf, ORIGIN, pointOf, toward, turned, UNMOVED } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Placement} Placement
 * @typedef {import("../server/answers.js").NotebookCell} Cell
 * @typedef {Placement & {agree: number[][], clash: number[][], score: number}} Fit
 * @typedef {Placement & {cell: number[], clash: number[][]}} Repeat
 * @typedef {Placement & {scrap: number}} Member
 * @typedef {object} Sheet It has the number and the coordinates of its latest scrap.
 * @property {number} number
 * @property {string} began
 * @property {number[]} rounds
 * @property {Map<string, Cell>} cells
 * @property {Member[]} members oldest first
 * @property {Point[]} clash
 * @property {Repeat[]} repeats
 * @typedef {object} Drawing
 * @property {string} game
 * @property {boolean} turns whether scraps may be turned, and may repeat themselves
 * @property {number} seq
 * @property {Sheet[]} scraps by number
 * @property {Sheet[]} collages
 * @property {(Point & {scrap: number}) | null} here
 * @property {Point[]} trail
 * @property {any} [survey] what the game deduces beyond its scraps
 */

/** @type {Drawing} */
export const NO_DRAWING = {
  game: "",
  turns: false,
  seq: -1,
  scraps: [],
  collages: [],
  here: null,
  trail: [],
};

/** @param {number} number @returns {Sheet} */
export function blankSheet(number) {
  const members = [{ ...UNMOVED, scrap: number }];
  return { number, began: "start", rounds: [0, 0], cells: new Map(), members, clash: [], repeats: [] };
}

/** @param {Cell[]} cells @param {Map<string, Cell>} [known] */
function cellsByPlace(cells, known) {
  const byPlace = new Map(known);
  for (const cell of cells) byPlace.set(keyOf(cell), cell);
  return byPlace;
}

/** A drawing with the changes in an answer of the server. @param {Drawing} drawing @param {any} news @returns {Drawing} */
export function withNews(drawing, news) {
  const scraps = [...drawing.scraps];
  for (const { number, began, rounds, cells } of news.scraps) {
    scraps[number] = {
      ...blankSheet(number),
      began,
      rounds,
      cells: cellsByPlace(cells, scraps[number]?.cells),
    };
  }
  const collages = new Map(news.layer ? [] : drawing.collages.map((collage) => [collage.number, collage]));
  for (const collage of news.collages)
    collages.set(collage.number, grown(collages.get(collage.number), collage, scraps));
  const { game, turns, seq, here, trail, survey } = news;
  return {
    game,
    turns,
    seq,
    scraps,
    collages: [...collages.values()],
    here,
    trail: trail.map(pointOf),
    survey,
  };
}

/** @param {Sheet | undefined} before @param {any} news @param {Sheet[]} scraps @returns {Sheet} */
function grown(before, { number, members = before?.members, cells, clash, repeats }, scraps) {
  const first = scraps[members[0].scrap];
  return {
    number,
    members,
    repeats,
    began: first.began,
    rounds: [first.rounds[0], scraps[number].rounds[1]],
    cells: cellsByPlace(cells, before?.cells),
    clash: [...clash, ...repeats.flatMap((/** @type {Repeat} */ repeat) => repeat.clash)].map(pointOf),
  };
}

/** By scrap: the sheet that it is on. @param {Drawing} drawing */
export function homesOf({ scraps, collages }) {
  const homes = [...scraps];
  for (const collage of collages) for (const { scrap } of collage.members) homes[scrap] = collage;
  return homes;
}

/** Cells as they lie after a placement. @param {Iterable<Cell>} cells @param {Placement} placement @returns {Cell[]} */
export function carried(cells, placement) {
  return Array.from(cells, (cell) => {
    const sides = [...cell.sides];
    for (let side = 0; side < 4; side++) sides[turned(placement.compass, side)] = cell.sides[side];
    return { ...cell, ...carry(placement, cell), sides: sides.join("") };
  });
}

/** Whether a cell is drawn, or lies beyond a side that is not known to be a wall. @param {Sheet} sheet @param {Point} point */
export function isWithinReach({ cells }, point) {
  const isOnTheBrink = (/** @type {number} */ direction) => {
    const cell = cells.get(keyOf(toward(point, direction, -1)));
    return cell?.visits && ".?".includes(cell.sides[direction]);
  };
  return cells.has(keyOf(point)) || [0, 1, 2, 3].some(isOnTheBrink);
}

// More would only litter a sheet of hundreds of scraps.
const MOST_ORIGINS = 8;

/** Where a sheet's latest scraps began. @param {Sheet} sheet */
export function originsOf(sheet) {
  return sheet.members.slice(-MOST_ORIGINS).map((member) => carry(member, ORIGIN));
}

/** @type {WeakMap<Sheet, Map<string, number>>} */
const landmarks = new WeakMap();

/** How many cells of the sheet have each icon. @param {Sheet} sheet */
export function landmarksOf(sheet) {
  let counts = landmarks.get(sheet);
  if (!counts) {
    counts = new Map();
    for (const cell of sheet.cells.values()) {
      for (const icon of cell.icons ?? []) counts.set(icon, (counts.get(icon) ?? 0) + 1);
    }
    landmarks.set(sheet, counts);
  }
  return counts;
}
