/** @type {Partial<import("../parts.js").Parts["menu"]>} */
const PART = {
  icon: "gem",
  sketch: {
    walls: "M0 0h5v3M0 0v4h5M2 0v1M1 2v1h1M3 2h1V1M3 3v1",
    trail: "M.9.5h.6v1h1v1.2M3 3.5h1.1",
    things: [
      ["hospital", 0, 0, "red"],
      ["pit", 4, 0, "ink"],
      ["river", 2, 3, "ink"],
      ["bullet", 0, 3, "ink"],
      ["gem", 4, 3, "gold"],
    ],
  },
  firstPreset: "standard",
};

export default PART;
