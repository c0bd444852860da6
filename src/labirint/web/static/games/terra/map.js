import { needWords, t } from "../../app/words.js";
import { cellAt, centreOf, hasWall, placeOf, SIDES, toward } from "../../map/cells.js";
import { html } from "../../ui/html.js";

needWords("terra");

/** @typedef {import("../parts.js").Draft} Draft @typedef {{at: string, side: string}} Exit */

export const PITS = [..."123456789"].map((number) => `pit${number}`);

/** @param {Pick<Draft, "width" | "height">} sheet @returns {Exit[]} */
export function outerSides(sheet) {
  const cells = Array.from({ length: sheet.width * sheet.height }, (_, cell) =>
    String(cellAt(sheet, { x: cell % sheet.width, y: Math.floor(cell / sheet.width) })),
  );
  return cells.flatMap((at) =>
    SIDES.filter((side) => !cellAt(sheet, toward(placeOf(at), side))).map((side) => ({ at, side })),
  );
}

/** @param {Draft} draft */
export const gapsOf = (draft) => outerSides(draft).filter(({ at, side }) => !hasWall(draft, at, side));

/** @param {Draft} draft @returns {Exit[]} */
export const hiddenExitsOf = (draft) => draft.hidden_exits ?? [];

/** @param {Exit[]} exits @param {string} look */
const arrows = (exits, look) =>
  exits.map(({ at, side }) => {
    const { x, y } = centreOf(at);
    return html`<path class=${look} d="M0-.34v-.34m-.14.14.14-.14.14.14" transform=${`translate(${x} ${y}) rotate(${90 * SIDES.indexOf(side)})`} />`;
  });

/** @param {string[]} treasures @param {string} kind */
const count = (treasures, kind) => treasures.filter((one) => one === kind).length;

/** @type {Partial<import("../parts.js").Parts["map"]>} */
const PART = {
  legend: "hospital armory pit1 river delta gem-true gem-false bullet grenade".split(" "),
  looks: {
    ...Object.fromEntries(
      PITS.map((pit) => [pit, { icon: "pit", ink: "ink-hole", words: "name-pit", label: pit.at(-1) }]),
    ),
    "gem-true": { icon: "gem", words: "name-gem-true" },
    "gem-false": { icon: "gem", ink: "ink-false-gem", words: "name-gem-false" },
    "open-exit": { icon: "exit", ink: "terra-exit-tool", words: "terra-open-exit" },
    "hidden-exit": { icon: "exit", ink: "terra-hidden-tool", words: "terra-hidden-exit" },
  },
  washes: { water: ["river", "delta"], fire: ["hospital"], door: ["armory"] },
  pilesOf: ({ treasures = [], bullets = 0, grenades = 0 }) => ({
    "gem-true": count(treasures, "true"),
    "gem-false": count(treasures, "false"),
    bullet: bullets,
    grenade: grenades,
  }),
  burdenOf: ({ treasure }) => treasure && `gem-${treasure}`,
  kitOf: ({ bullets, grenades, treasure, health }) =>
    [
      health === "wounded" && { piece: "hospital", label: t("name-terra-wound") },
      bullets > 0 && { piece: "bullet", label: t("name-terra-bullets", { count: bullets }), count: bullets },
      grenades > 0 && {
        piece: "grenade",
        label: t("name-terra-grenades", { count: grenades }),
        count: grenades,
      },
      treasure && { piece: `gem-${treasure}`, label: t(`name-gem-${treasure}`) },
    ].filter(Boolean),
  Over: ({ draft }) => [
    arrows(gapsOf(draft), "terra-exit"),
    arrows(hiddenExitsOf(draft), "terra-hidden-exit"),
  ],
};

export default PART;
