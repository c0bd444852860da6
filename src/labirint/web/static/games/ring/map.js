import { t } from "../../app/words.js";

/** @param {string[]} rings @param {string} kind */
const count = (rings, kind) => rings.filter((ring) => ring === kind).length;

/** @type {Partial<import("../parts.js").Parts["map"]>} */
const PART = {
  legend: "orodruin volcano rock true false axe arrow bear nazgul gollum cow".split(" "),
  looks: {
    true: { icon: "ring", words: "name-ring-true" },
    false: { icon: "ring", ink: "ink-false", words: "name-ring-false" },
  },
  washes: { stone: ["rock"], fire: ["volcano", "orodruin"] },
  pilesOf: ({ rings = [], axes = 0, arrows = 0 }) => ({
    true: count(rings, "true"),
    false: count(rings, "false"),
    axe: axes,
    arrow: arrows,
  }),
  burdenOf: ({ ring }) => ring,
  kitOf: ({ arrows, axe, ring }) =>
    [
      arrows > 0 && { piece: "arrow", label: t("name-arrows", { count: arrows }), count: arrows },
      axe && { piece: "axe", label: t("name-axe") },
      ring && { piece: ring, label: t(`name-ring-${ring}`) },
    ].filter(Boolean),
  leaps: ["ring_destroyed"],
};

export default PART;
