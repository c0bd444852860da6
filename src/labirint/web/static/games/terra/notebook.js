import { needStyles } from "../../app/assets.js";
import { needWords, t } from "../../app/words.js";
import { inkOf } from "../../map/pawns.js";
import { keyOf, ORIGIN } from "../../notebook/geometry.js";
import { html } from "../../ui/html.js";
import { cellsIn, originsOf, surveyOf } from "./survey.js";
import { Pawn, Whereabouts } from "./whereabouts.js";

needWords("terra");
needStyles("games/terra/notebook.css");

const REPORTS_OF_A_BEGINNER = 8;

/** @param {number} place @param {string} name @param {number} size @param {string} look */
const sample = (place, name, size, look) =>
  html`<g class=${inkOf(place)}><${Pawn} at=${ORIGIN} name=${name} size=${size} class=${look} /></g>`;

/** @type {Partial<import("../parts.js").Parts["notebook"]>} */
const PART = {
  marks: "hospital armory pit river delta gem exit".split(" "),
  factsOf: (cell) => [
    cell.on === "empty" && t("terra-land"),
    cell.leads_to && t("terra-leads-to", { cell: cell.leads_to }),
    cell.exits && t("name-exit"),
    cell.had_treasure && t("notebook-terra-found"),
  ],
  legend: ({ inked }) => ({
    "terra-key-sure": sample(1, "A", 0.62, "terra-sure"),
    "terra-key-maybe": sample(1, "A", 0.36, "terra-maybe"),
    "terra-key-dot": sample(1, "", 0.18, "terra-maybe"),
    "notebook-terra-maybe-you": html`<circle class=${`terra-ring ${inkOf(0)}`} r="0.36" />`,
    "terra-key-guessed": sample(1, "A", 0.62, "terra-guessed"),
    "terra-key-flow": inked({ icons: ["river"], pointers: "E" }),
    "notebook-side-blasted": inked({ sides: "xooo" }),
    "notebook-terra-found": inked({ icons: ["gem"], faint: true }),
  }),
  boardOf: (drawing, game) => game?.sheet ?? surveyOf(drawing),
  Over: Whereabouts,
  walkerOf(drawing, scrap) {
    const { players, scraps } = surveyOf(drawing);
    const place = players.findIndex(({ name }) => name === scraps[scrap - 1]?.owner);
    return place < 0
      ? undefined
      : { name: players[place].name, place, isOnIt: players[place].scrap === scrap };
  },
  placesOf: (drawing, scrap) => originsOf(surveyOf(drawing), scrap),
  factsAt(drawing, cell) {
    const survey = surveyOf(drawing);
    return survey.players.map(({ name, may_be: mask }) => {
      const cells = cellsIn(survey, mask).map(keyOf);
      const who = name === survey.me ? "me" : "rival";
      return (
        cells.includes(keyOf(cell)) && t(`terra-${who}-${cells.length > 1 ? "maybe" : "here"}`, { name })
      );
    });
  },
  tipOf(drawing) {
    const survey = surveyOf(drawing);
    const count = cellsIn(
      survey,
      survey.players.find(({ name }) => name === survey.me)?.may_be ?? "0",
    ).length;
    if (count > 1) return t("terra-tip-lost", { count });
    return drawing.seq > 0 && drawing.seq < REPORTS_OF_A_BEGINNER ? t("terra-tip-tokens") : "";
  },
};

export default PART;
