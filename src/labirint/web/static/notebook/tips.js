// What a newcomer needs to be told, at the moment that it first matters.
import { t } from "../app/words.js";
import { keyOf } from "./geometry.js";
import { sheetsInTray } from "./tray.js";

// A scrap is new for this many reports, and a player for this many scraps or until their first merge.
const REPORTS_OF_A_NEW_SCRAP = 4;
const SCRAPS_OF_A_BEGINNER = 4;
const REPORTS_OF_A_BEGINNER = 20;

/** @param {import("./sheets.js").Drawing} drawing @param {import("./open-sheet.js").OpenSheet} view @param {import("./layer.js").Layer} layer */
export function tipFor({ game, scraps, seq }, view, layer) {
  const { sheet, here } = view;
  if (!here || layer.merges.length || scraps.length > SCRAPS_OF_A_BEGINNER) return;
  const isNew = sheet.rounds[1] - sheet.rounds[0] < REPORTS_OF_A_NEW_SCRAP;
  if (isNew && sheet.number > 0) {
    const why = t("notebook-tip-new-scrap", { began: sheet.began });
    return sheetsInTray(view).length ? `${why} ${t("notebook-tip-merge")}` : why;
  }
  if (seq < REPORTS_OF_A_BEGINNER && sheet.cells.get(keyOf(here))?.sides.includes("?"))
    return t("notebook-tip-blocked");
  return isNew ? t("notebook-tip-first", { game }) : undefined;
}
