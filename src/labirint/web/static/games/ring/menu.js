/** @type {Partial<import("../parts.js").Parts["menu"]>} */
const PART = {
  icon: "ring",
  sketch: {
    walls: "M0 0h2M3 0h2M1 1v2M0 4h4M2 2h2v1M2 1h1M2 3v1M5 1v2",
    trail: "M.5.9v2.6h1v-2h3V.9",
    things: [
      ["player", 0, 0, "ink"],
      ["ring", 2, 0, "gold"],
      ["nazgul", 3, 2, "ink"],
      ["orodruin", 4, 0, "red"],
    ],
  },
  firstPreset: "party",
  firstBots: ["weak", "weak", "weak"],
};

export default PART;
