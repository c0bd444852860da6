import { t } from "../../app/words.js";

const ROUTINE = ["here", "refused", "stopped"];
const ICONS = { lives: "life", bombs: "bomb", ladders: "ladder", moves: "steps" };

/** @param {import("../parts.js").Report[]} reports */
const lastHere = (reports) => reports.flatMap(({ events }) => events).findLast(({ type }) => type === "here");

/** @type {Partial<import("../parts.js").Parts["play"]>} */
const PART = {
  kitOf(reports, { shields }) {
    const here = lastHere(reports.slice(-2));
    const kit = here ? Object.entries(ICONS).map(([name, icon]) => ({ name, icon, amount: here[name] })) : [];
    return shields ? kit.toSpliced(1, 0, { name: "shields", icon: "shield", amount: shields }) : kit;
  },
  wordsOf(report) {
    const here = lastHere([report]);
    return here ? report.text.replace(t("report-here", here), "") : report.text;
  },
  wallsOf: ({ events }) => events.at(-1)?.walls ?? "",
  isNews: ({ type, on }) => !ROUTINE.includes(type) && on !== "empty",
  tones: [
    ["bad", ["hurt", "perished", "lost", "delayed", "carried"]],
    ["good", ["got", "healed", "escaped"]],
  ],
  cues: [
    ["death", ["perished", "hurt"]],
    ["find", ["got", "healed", "escaped"]],
    ["wall", ["refused", "blasted"]],
    ["step", ["arrived"]],
  ],
  halts: ["refused", "carried", "hurt"],
  moves: ["arrived"],
};

export default PART;
