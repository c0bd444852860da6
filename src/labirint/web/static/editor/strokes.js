// What pressing, dragging and lifting do with each tool.
import { cellAt, centreOf, SIDES, toward } from "../map/cells.js";
import { clearCell, isEmpty, moveContents, putMark, setWalls, toggleWall } from "./edits.js";
import { beginCourse, flowOn, isWater, withRiver } from "./river.js";
import { isAlone, quota } from "./tools.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("../map/cells.js").Point} Point
 * @typedef {{tool: import("./tools.js").Tool, wanted: import("./tools.js").Wanted, exact: boolean}} Pen `exact` if the counts are binding
 * @typedef {object} Stroke Both give the whole draft as it would be if the stroke ended there.
 * @property {(point: Point) => Draft} drag
 * @property {() => Draft} tap
 * @property {boolean} [places] if it changes nothing, something was in the way
 */

/** A wall follows the finger only once it is this far from the last corner, so that a wobble draws no spur. */
const CORNER_PULL = 0.62;
const ERASER_REACH = 0.2;
const ERASER_STEP = 0.15;

/** @param {number} value @param {number} most */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @param {Draft} draft @param {Point} point */
function nearestCell(draft, { x, y }) {
  return cellAt(draft, { x: within(x, draft.width - 1), y: within(y, draft.height - 1) }) ?? "A1";
}

/** @param {Draft} draft @param {Point} point */
function nearestSide(draft, point) {
  const cell = nearestCell(draft, point);
  const centre = centreOf(cell);
  const [east, south] = [point.x - centre.x, point.y - centre.y];
  const side = Math.abs(east) > Math.abs(south) ? (east > 0 ? "E" : "W") : south > 0 ? "S" : "N";
  return { cell, side, distance: Math.abs(0.5 - Math.max(Math.abs(east), Math.abs(south))) };
}

/** Whole steps from a point towards another, for as long as it is further than `pull`. @param {Point} from @param {Point} to @param {number} pull */
function* stepsToward(from, to, pull) {
  for (let { x, y } = from; Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) > pull; yield { x, y }) {
    if (Math.abs(to.x - x) > Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
  }
}

/** Runs along the grid from corner to corner; going back takes back. @param {Draft} draft @param {Point} start @returns {Stroke} */
function wallStroke(draft, start) {
  /** @param {Point} point */
  const onSheet = ({ x, y }) => ({ x: within(x, draft.width), y: within(y, draft.height) });
  const corners = [onSheet({ x: Math.round(start.x), y: Math.round(start.y) })];
  return {
    drag(point) {
      for (const corner of stepsToward(corners[corners.length - 1], onSheet(point), CORNER_PULL)) {
        const back = corners.at(-2);
        if (back?.x === corner.x && back.y === corner.y) corners.pop();
        else corners.push(corner);
      }
      const sides = corners
        .slice(1)
        .map(({ x, y }, index) =>
          nearestSide(draft, { x: (x + corners[index].x) / 2, y: (y + corners[index].y) / 2 }),
        );
      return setWalls(
        draft,
        sides.map(({ cell, side }) => [cell, side]),
        true,
      );
    },
    tap() {
      const { cell, side } = nearestSide(draft, start);
      return toggleWall(draft, cell, side);
    },
  };
}

/** Does something at every point that the pointer has passed. @param {Draft} draft @param {Point} start @param {(draft: Draft, point: Point) => Draft} dab @returns {Stroke} */
function brushStroke(draft, start, dab) {
  let [last, brushed] = [start, dab(draft, start)];
  return {
    drag(point) {
      const steps = Math.ceil(Math.hypot(point.x - last.x, point.y - last.y) / ERASER_STEP);
      for (let step = 1; step <= steps; step++) {
        const passed = {
          x: last.x + ((point.x - last.x) * step) / steps,
          y: last.y + ((point.y - last.y) * step) / steps,
        };
        if (cellAt(draft, passed)) brushed = dab(brushed, passed);
      }
      last = point;
      return brushed;
    },
    tap: () => brushed,
  };
}

/** @param {Draft} draft @param {Point} point */
function erase(draft, point) {
  const { cell, side, distance } = nearestSide(draft, point);
  return distance < ERASER_REACH ? setWalls(draft, [[cell, side]], false) : clearCell(draft, cell);
}

/** @param {Draft} draft @param {string} source @param {number} [longest] @returns {Stroke} */
function riverStroke(draft, source, longest) {
  let course = beginCourse(draft, source, longest);
  return {
    drag(point) {
      const end = course.cells.at(-1);
      for (const step of end ? stepsToward(centreOf(end), point, CORNER_PULL) : []) {
        course = flowOn(course, nearestCell(draft, step), longest);
      }
      return withRiver(course);
    },
    // A stray tap must not cost a whole river.
    tap: () =>
      longest && course.cells.length === 1 && Object.keys(draft.flows).length ? draft : withRiver(course),
  };
}

/** A press in or beside a cell at the edge means the nearest of its outer sides. @param {Draft} draft @param {Point} start @param {(draft: Draft, cell: string, side: string) => Draft} put @returns {Stroke | null} */
function edgeStroke(draft, start, put) {
  const cell = nearestCell(draft, start);
  /** @param {string} side */
  const distance = (side) => {
    const { x, y } = toward(centreOf(cell), side, 0.5);
    return Math.hypot(x - start.x, y - start.y);
  };
  const [side] = SIDES.filter((way) => !cellAt(draft, toward(centreOf(cell), way)) && distance(way) < 1).sort(
    (one, other) => distance(one) - distance(other),
  );
  return side ? { drag: () => put(draft, cell, side), tap: () => put(draft, cell, side) } : null;
}

/** Nothing means that the press pans the map. @param {Draft} draft @param {Point} start @param {Pen} pen @returns {Stroke | null} */
export function strokeAt(draft, start, { tool, wanted, exact }) {
  const cell = cellAt(draft, start);
  if (tool.name === "wall")
    return nearestSide(draft, start).distance <= 0.5 ? wallStroke(draft, start) : null;
  if (tool.putOnEdge) return edgeStroke(draft, start, tool.putOnEdge);
  if (!cell) return null;
  if (tool.name === "eraser") return brushStroke(draft, start, erase);
  if (tool.isBrush)
    return brushStroke(draft, start, (now, point) => putMark(now, nearestCell(now, point), tool.name));
  if (tool.name === "river") return riverStroke(draft, cell, (exact && quota(tool, wanted)) || undefined);
  /** @param {string} at */
  const put = (at) => tool.put?.(draft, at, isAlone(tool, wanted, exact)) ?? draft;
  // What is in hand slides under the finger until it is let go, since a finger hides a small cell.
  if (tool.put && !tool.cells?.(draft).includes(cell)) {
    return { drag: (point) => put(nearestCell(draft, point)), tap: () => put(cell), places: true };
  }
  if (isEmpty(draft, cell) || isWater(draft, cell)) return null;
  return {
    drag: (point) => moveContents(draft, cell, nearestCell(draft, point)),
    tap: () => (tool.hint === "pile" ? put(cell) : draft),
  };
}
