// Each seat's colour and letter, on maps and in notebooks.
import { needStyles } from "../app/assets.js";

needStyles("map/pawns.css");

const INKS = 8;

/** The class that gives a seat its colour. @param {number} seat */
export const inkOf = (seat) => `seat-ink-${seat % INKS}`;

/** @param {string} name */
export const initialOf = (name) => name.match(/\d{1,2}$/)?.[0] ?? [...name][0].toUpperCase();
