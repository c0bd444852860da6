import { t } from "../../app/words.js";

const PIECES = { lives: "life", bombs: "bomb", ladders: "ladder", moves: "steps" };

/** @type {Partial<import("../parts.js").Parts["map"]>} */
const PART = {
  legend: "entrance exit room chest bonus aid depot river mouth pit stakes monster".split(" "),
  washes: { water: ["river", "mouth"], store: ["depot", "room"], door: ["entrance", "exit"] },
  kitOf: (player) =>
    Object.entries(PIECES).map(([field, piece]) => ({
      piece,
      label: `${t(`paper-${field}`)}: ${player[field]}`,
      count: player[field],
    })),
  legendFacts: ({ rules }) => ({ bite: String(rules?.monsters_bite ?? "always") }),
  ends: ["perished"],
};

export default PART;
