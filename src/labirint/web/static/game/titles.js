// A game in a few words, for headings and lists.
import { hasWords, language, needWords, t } from "../app/words.js";

needWords("game", "preset");

/** @typedef {import("../server/answers.js").GameView} Game */

/** @param {{game: string, mode: string}} game */
export function kindOf({ game, mode }) {
  const own = `game-kind-${game}-${mode}`;
  return t(hasWords(own) ? own : `name-game-${game}`);
}

/** @param {Game} game */
export function titleOf(game) {
  if (game.mode !== "daily") return game.title || kindOf(game);
  // The daily's day is the same all over the world.
  const day = new Date(game.created_at * 1000);
  return `${kindOf(game)} · ${day.toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" })}`;
}
