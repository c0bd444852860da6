// The SVG path data of a drawing: a few long paths, since many small elements would make panning slow.
import { DIRECTIONS, OFFSETS, toward } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point @typedef {import("./sheets.js").Cell} Cell */

const MOST_DOTS = 30;
const MOST_DOTS_UNDER_ICON = 7;
// From the middle of a cell. Floors overlap a little at the edge, or a seam would show.
const FLOOR = 0.4;
const EDGE = 0.51;
const GOLDEN_ANGLE = 2.39996;

/** @type {(point: Point) => string} */
const at = ({ x, y }) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

/** From -1 to 1, and always the same for a point: the unevenness of a hand. @type {(point: Point) => number} */
const tremor = ({ x, y }) => Math.sin(x * 12.9898 + y * 78.233);

/** A line along a side. @param {Point} middle @param {number} direction across it @param {number} reach */
export function alongSide(middle, direction, reach = 0.5) {
  const [across, along] = direction % 2 ? [1, 2] : [2, 1];
  const bend = toward(middle, across, tremor(middle) * 0.05);
  return `M${at(toward(middle, along, -reach))}Q${at(bend)} ${at(toward(middle, along, reach))}`;
}

/** @param {Point[]} points */
export function through(points) {
  return points.length ? `M${points.map(at).join("L")}` : "";
}

/** An arrowhead with its tip at a point. @param {Point} tip @param {number} direction @param {number} size */
export function arrowhead(tip, direction, size) {
  const back = toward(tip, direction, -size);
  return through([toward(back, (direction + 1) % 4, size), tip, toward(back, (direction + 3) % 4, size)]);
}

/** The direction from one cell to the next. @param {Point} from @param {Point} to */
export function heading(from, to) {
  return OFFSETS.findIndex(({ x, y }) => x === Math.sign(to.x - from.x) && y === Math.sign(to.y - from.y));
}

/** @param {Iterable<Point>} cells */
export function squares(cells, reach = 0.5) {
  const side = 2 * reach;
  return Array.from(
    cells,
    ({ x, y }) => `M${at({ x: x - reach, y: y - reach })}h${side}v${side}h${-side}z`,
  ).join("");
}

/** A dot for each visit, in a sunflower's order, or in a row below an icon. @param {Cell} cell */
function dots(cell) {
  const isUnderIcon = Boolean(cell.icons);
  const count = Math.min(cell.visits ?? 0, isUnderIcon ? MOST_DOTS_UNDER_ICON : MOST_DOTS);
  let path = "";
  for (let dot = 0; dot < count; dot++) {
    const radius = count > 1 ? Math.min(0.085, 0.28 / Math.sqrt(count)) * Math.sqrt(dot + 0.5) : 0;
    const angle = dot * GOLDEN_ANGLE + 3 * tremor(cell);
    const [x, y] = isUnderIcon
      ? [(dot - (count - 1) / 2) * 0.095, 0.345]
      : [radius * Math.cos(angle), radius * Math.sin(angle)];
    path += `M${at({ x: cell.x + x, y: cell.y + y })}h.001`;
  }
  return path;
}

/** A cell's floor reaches its open sides and stops short of the others. @param {Cell} cell */
function floorOf(cell) {
  const corners = [0, 1, 2, 3].map((side) => {
    const next = (side + 1) % 4;
    const [opensHere, opensNext] = [side, next].map((which) => "ox".includes(cell.sides[which]));
    /** @type {(out: number, along: number) => string} */
    const point = (out, along) => at(toward(toward(cell, side, out), next, along));
    if (!opensHere && !opensNext) return `${point(FLOOR, 0.26)}Q${point(FLOOR, FLOOR)} ${point(0.26, FLOOR)}`;
    return [opensHere && point(EDGE, FLOOR), point(FLOOR, FLOOR), opensNext && point(FLOOR, EDGE)]
      .filter(Boolean)
      .join("L");
  });
  return `M${corners.join("L")}z`;
}

/** Two stumps of a wall. @param {Point} middle @param {number} direction */
function stumps(middle, direction) {
  const along = direction % 2 ? 2 : 1;
  return [-1, 1]
    .map((end) => {
      const broken = toward(toward(middle, along, end * 0.26), 3 - along, end * 0.07);
      return through([toward(middle, along, end * 0.5), toward(middle, along, end * 0.34), broken]);
    })
    .join("");
}

/** @param {Record<string, string>} paths */
const drawn = (paths) => Object.entries(paths).filter(([, path]) => path);

/** Floors and walls: path data by class name, from the bottom up. @param {Cell[]} cells */
export function outlinesOf(cells) {
  /** @type {Record<string, string>} */
  const paths = { seen: "", floor: "", blocked: "", wall: "", outer: "", blasted: "" };
  for (const cell of cells) {
    paths[cell.visits ? "floor" : "seen"] += floorOf(cell);
    for (let direction = 0; direction < 4; direction++) {
      const side = cell.sides[direction];
      const middle = toward(cell, direction, 0.5);
      if (side === "x") paths.blasted += stumps(middle, direction);
      else if (side === "?") paths.blocked += alongSide(middle, direction, 0.4);
      else if (side === "w") paths.wall += alongSide(middle, direction);
      else if (side === "W") paths.outer += alongSide(middle, direction);
    }
  }
  return drawn(paths);
}

/** What is too small to see from afar. @param {Cell[]} cells */
export function detailsOf(cells) {
  const paths = { thread: "", untried: "", dots: "" };
  for (const cell of cells) {
    paths.dots += dots(cell);
    for (let direction = 0; direction < 4; direction++) {
      const isUntried = cell.sides[direction] === "." && cell.visits;
      if (isUntried) paths.untried += arrowhead(toward(cell, direction, 0.425), direction, 0.065);
      if (cell.pointers?.includes(DIRECTIONS[direction]))
        paths.thread += arrowhead(toward(cell, direction, 0.52), direction, 0.1);
    }
  }
  return drawn(paths);
}
