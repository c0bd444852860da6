import { needStyles } from "../../app/assets.js";
import { needWords } from "../../app/words.js";
import { Caption } from "./caption.js";
import { Pad } from "./pad.js";

needWords("terra");
needStyles("games/terra/play.css");

/** @type {Partial<import("../parts.js").Parts["play"]>} */
const PART = {
  tones: [
    ["bad", ["wounded", "killed", "lost"]],
    ["good", ["won", "healed"]],
    ["warning", ["scream", "ashes", "found"]],
  ],
  Caption,
  Pad,
};

export default PART;
