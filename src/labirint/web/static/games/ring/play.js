import { t } from "../../app/words.js";
import { command, LineForm } from "../../referee/organiser.js";
import { html } from "../../ui/html.js";
import { toast } from "../../ui/toast.js";
import { Standing } from "./standing.js";

const ROUTINE = ["passed", "wall", "idle", "stopped", "sees_someone", "sees_ring", "home", "beast_near"];
const ICONS = { arrows: "arrow", axe: "axe", ring: "ring" };

/** @type {Partial<import("../parts.js").Parts["play"]>} */
const PART = {
  kitOf(reports) {
    const kit = reports.at(-1)?.kit;
    return kit ? Object.entries(ICONS).map(([name, icon]) => ({ name, icon, amount: kit[name] })) : [];
  },
  isNews: ({ type }) => !ROUTINE.includes(type),
  // A find must not drown out a warning.
  tones: [
    ["bad", ["died"]],
    ["good", ["won", "scored"]],
    ["bad", ["ring_destroyed"]],
    ["warning", ["beast_near"]],
    ["good", ["found", "killed"]],
  ],
  cues: [
    ["death", ["died"]],
    ["find", ["won", "scored", "found", "killed", "volcano"]],
    ["wall", ["wall"]],
    ["step", ["passed"]],
  ],
  invites: { volcano: "throw" },
  chronicle: { found_ring: "ring", died: "grave", scored: "volcano" },
  Standing,
  deaths: ["died"],
  halts: ["wall", "died"],
  moves: ["passed", "volcano", "died", "ring_destroyed"],
  Powers({ table }) {
    const send = (/** @type {string} */ text) =>
      command(table, "cow", { text }).then(() => toast(t("referee-cow-set")));
    return html`<${LineForm} label=${t("referee-cow")} action=${t("referee-route-cow")} placeholder=${t("referee-cow-example")} onSend=${send} />`;
  },
};

export default PART;
