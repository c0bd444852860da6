// The ways that are drawn from the player: the waiting program, and the route to a cell that was tapped.

import { useEffect, useLayoutEffect, useRef, useState } from "../ui/html.js";
import { toastError } from "../ui/toast.js";
import { keyOf, pointOf } from "./geometry.js";
import { isWithinReach } from "./sheets.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {{move?: string, follow?: string, until?: string, do?: Step[], if?: string}} Step
 * @typedef {object} Route
 * @property {Point} goal
 * @property {Point[]} path
 * @property {string | null} text null if no way is known
 * @property {boolean} appends whether it starts where the waiting program ends
 * @property {boolean} risky
 * @property {string[]} dangers
 * @property {boolean} unexplored whether it crosses cells of which nobody knows what they hold
 * @property {boolean} untried whether its last move may meet a wall
 */

const MOST_MOVES_SHOWN = 500;

/**
 * A program's moves, as far as no condition decides them. A small letter is a run.
 * @param {Step[]} program @returns {string}
 */
function movesOf(program) {
  let moves = "";
  for (const { move, follow, until, do: pass = [], if: condition } of program) {
    if (follow) moves += follow.toLowerCase();
    else if (until === "wall" && pass.length === 1 && pass[0].move) moves += pass[0].move.toLowerCase();
    else if (until || condition) return moves + movesOf(pass);
    else moves += move ?? "";
  }
  return moves;
}

/** @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {Step[]} program */
export function useProgramPath(keeper, { here, sheet }, program) {
  const moves = movesOf(program).slice(0, MOST_MOVES_SHOWN);
  const [path, setPath] = useState(/** @type {Point[]} */ ([]));
  useEffect(() => {
    if (!here || !moves) return setPath([]);
    let isWanted = true;
    // If this fails, the notebook is already saying that it is not up to date.
    keeper.ask("path", { moves }).then(
      (answer) => isWanted && setPath(answer?.path.map(pointOf) ?? []),
      () => isWanted && setPath([]),
    );
    return () => {
      isWanted = false;
    };
  }, [moves, Boolean(here), sheet]);
  return here ? path : [];
}

/**
 * A route is on offer only while all that it was planned from holds, and the order box is as it left it.
 * @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view
 * @param {import("./notebook.js").Playing} playing @param {() => void} onGone called when it has lapsed
 */
export function useRoute(keeper, { here, sheet }, { onRoute, queued = "", orderText = "" }, onGone) {
  const [route, setRoute] = useState(/** @type {Route | null} */ (null));
  const asked = useRef(0);
  /** The cell that is being asked about. */
  const sought = useRef(/** @type {Point | null} */ (null));
  const place = here && keyOf(here);
  const placeOfPlan = useRef(place);
  const isInBox = route?.text === orderText;
  // An answer comes some drawings after its question.
  const propose = useRef(onRoute);
  propose.current = onRoute ?? propose.current;

  const drop = () => {
    asked.current++;
    sought.current = null;
    setRoute(null);
  };
  const forget = () => {
    drop();
    propose.current?.("");
  };
  /** @param {Point} goal */
  const plan = async (goal) => {
    const question = ++asked.current;
    sought.current = goal;
    placeOfPlan.current = place;
    const answer = await keeper.ask("route", { ...goal, queued: "true" }).catch(toastError);
    if (question !== asked.current) return;
    if (!answer) return forget();
    sought.current = null;
    setRoute({ ...answer, goal, path: answer.path.map(pointOf) });
    propose.current?.(answer.text ?? "");
  };
  /** @param {Point} goal */
  const find = (goal) => {
    forget();
    if (onRoute && here && isWithinReach(sheet, goal) && (queued || keyOf(goal) !== place)) plan(goal);
  };
  const lapse = () => {
    if (route || sought.current) onGone();
    // The box may hold what was proposed by other means, and on later news than the notebook has.
    if (isInBox) forget();
    else drop();
  };

  const { drawing, arrangement } = keeper.state.value;
  useLayoutEffect(lapse, [sheet.number, Boolean(here), arrangement, Boolean(onRoute)]);
  useLayoutEffect(() => {
    // A round in which the player stood still need not take a route away, unless it was a try that failed.
    const mayStay = isInBox && !route?.untried && placeOfPlan.current === place;
    const goal = sought.current ?? (mayStay && route?.goal);
    if (goal) plan(goal);
    else lapse();
  }, [drawing.seq, queued]);
  // It has been sent, struck out or rewritten.
  useLayoutEffect(() => void (route && orderText !== (route.text ?? "") && lapse()), [orderText]);
  useEffect(() => forget, []);

  return {
    route,
    isRouting: Boolean(route || sought.current),
    isInBox,
    find,
    forget,
  };
}
