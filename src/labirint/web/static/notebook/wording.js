// Sheets and cells in words.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { DIRECTIONS } from "./geometry.js";

/** @typedef {import("./sheets.js").Sheet} Sheet */

/** @type {Record<string, string>} */
const SIDES = { ".": "unknown", o: "open", w: "wall", "?": "blocked", x: "blasted", W: "outer" };
/** @type {Record<string, string>} */
const OWN_NAMES = {
  question: "notebook-mark-question",
  cross: "notebook-mark-cross",
  dot: "notebook-mark-dot",
  player: "notebook-you",
  grave: "notebook-death",
  paw: "notebook-beast-near",
  eye: "notebook-saw-someone",
};

/** @param {string} icon */
export function nameOfIcon(icon) {
  return t(OWN_NAMES[icon] ?? `name-${icon}`);
}

/** The numbers of a sheet's scraps, as people count them. @param {Sheet} sheet */
export function numbersOf({ members }) {
  const numbers = members.map(({ scrap }) => scrap + 1);
  return (numbers.length > 2 ? [numbers[0], "…", numbers.at(-1)] : numbers).join(" + ");
}

/** @param {Sheet} sheet @param {import("./sheets.js").Drawing} drawing @param {boolean} [isPage] */
export function titleOf(sheet, drawing, isPage) {
  const walker = !isPage && partOf(drawing.game, "notebook").walkerOf(drawing, sheet.number);
  if (sheet.began === "sheet") return t("notebook-board");
  if (walker) return t("notebook-scrap-of", { number: numbersOf(sheet), name: walker.name });
  const scrap = sheet.members.length > 1 ? "notebook-scrap-merged" : "notebook-scrap";
  return t(isPage ? "notebook-page" : scrap, { number: numbersOf(sheet) });
}

/** @param {{agree: unknown[], clash: unknown[]}} fit */
export function verdictOf({ agree, clash }) {
  return t(clash.length ? "notebook-fit-clash" : "notebook-fit-agree", {
    count: clash.length || agree.length,
  });
}

/** @param {string} game @param {import("./sheets.js").Cell} cell @param {boolean} isOnBoard where nobody's visits are counted */
export function factsOf(game, cell, isOnBoard) {
  const object = cell.on !== "empty" && cell.on;
  const facts = [
    object && nameOfIcon(object),
    ...partOf(game, "notebook").factsOf(cell),
    cell.deaths && t("notebook-death"),
    !isOnBoard && (cell.visits ? t("notebook-visits", { count: cell.visits }) : t("notebook-seen")),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** For those who cannot see the drawing. @param {import("./sheets.js").Cell} cell */
export function sidesOf({ sides }) {
  const said = [...DIRECTIONS].map((direction, index) =>
    t("notebook-side", { direction, side: t(`notebook-side-${SIDES[sides[index]]}`) }),
  );
  return said.join(", ");
}
