// How a game's marks, beasts and things look, and what they are called.
import { needPart, partOf } from "../games/parts.js";

needPart("map");

/** @param {string} game @param {string} piece */
export function lookOf(game, piece) {
  const look = partOf(game, "map").looks[piece] ?? { icon: piece, words: `name-${piece}` };
  return { ink: `ink-${look.icon}`, ...look };
}

/** What lies in one cell. @param {string} game @param {object} heap */
export function pilesIn(game, heap) {
  return Object.entries(partOf(game, "map").pilesOf(heap)).filter(([, count]) => count);
}
