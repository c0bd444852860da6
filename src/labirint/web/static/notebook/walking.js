// The ways that are drawn from the player: the waiting program, and the route to a cell that was tapped.
import { toastError } from "../kit/toast.js";
import { useEffect, useRef, useState } from "../kit/ui.js";
import { keyOf, pointOf } from "./geometry.js";
import { isWithinReach } from "./sheets.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {object} Route
 * @property {Point[]} path
 * @property {string | null} text null if no way is known
 * @property {boolean} risky
 * @property {boolean} untried whether its last move may meet a wall
 */

const MOST_MOVES_SHOWN = 500;

/** @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {{move?: string}[]} program */
export function useProgramPath(keeper, { here, sheet }, program) {
  const moves = program
    .flatMap((step) => step.move ?? [])
    .slice(0, MOST_MOVES_SHOWN)
    .join("");
  const [path, setPath] = useState(/** @type {Point[]} */ ([]));
  useEffect(() => {
    if (!here || !moves) return setPath([]);
    let isWanted = true;
    // If this fails, the notebook is already saying that it is not up to date.
    keeper.ask("path", { moves }).then(
      (answer) => isWanted && setPath(answer.path.map(pointOf)),
      () => isWanted && setPath([]),
    );
    return () => {
      isWanted = false;
    };
  }, [moves, Boolean(here), sheet]);
  return here ? path : [];
}

/** @param {import("./keeper.js").Keeper} keeper @param {import("./open-sheet.js").OpenSheet} view @param {(text: string) => void} [onRoute] */
export function useRoute(keeper, { here, sheet }, onRoute) {
  const [route, setRoute] = useState(/** @type {Route | null} */ (null));
  const asked = useRef(0);
  const forget = () => {
    asked.current++;
    setRoute(null);
  };
  useEffect(forget, [sheet.number, here && keyOf(here)]);
  /** @param {Point} goal */
  const find = async (goal) => {
    forget();
    if (!onRoute || !here || !isWithinReach(sheet, goal) || keyOf(goal) === keyOf(here)) return;
    const question = asked.current;
    const answer = await keeper.ask("route", goal).catch(toastError);
    if (!answer || question !== asked.current) return;
    setRoute({ ...answer, path: answer.path.map(pointOf) });
    if (answer.text) onRoute(answer.text);
  };
  return { route, find, forget };
}
