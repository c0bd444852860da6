/** @type {Partial<import("../parts.js").Parts["menu"]>} */
const PART = {
  icon: "chest",
  sketch: {
    walls: "M0 0h3M0 0v3h2M0 1h1M2 0v1M1 2h2V1h1M2 3v1h3V2M3 3h1V2",
    trail: "M.9.5h.6v1H.5v1h2v1h2V1.9",
    things: [
      ["entrance", 0, 0, "ink"],
      ["chest", 2, 0, "gold"],
      ["monster", 3, 2, "red"],
      ["exit", 4, 1, "green"],
    ],
  },
  firstPreset: "easy",
  scores: ["treasures"],
};

export default PART;
