// A game in a few words, for headings and lists.
import { language, needWords, t } from "../app/words.js";

needWords("game", "preset");

/** @typedef {import("./types.js").Game} Game */

/** @param {Game} game */
export function kindOf({ game, mode }) {
  return t(`game-kind-${game}-${mode}`);
}

/** @param {Game & {created_at?: number}} game */
export function titleOf(game) {
  if (game.mode !== "daily" || !game.created_at) return game.title || kindOf(game);
  // The daily's day is the same all over the world.
  const day = new Date(game.created_at * 1000);
  return `${kindOf(game)} · ${day.toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" })}`;
}

/** Alone, it is always your turn, and saying so is noise. @param {Game} game */
export function waitsForMe({ you, mode, status }) {
  return Boolean(you?.my_turn) && mode !== "solo" && status !== "paused";
}

/** How it ended for this seat, or for everyone; empty while it goes on. @param {Game} game */
export function verdictOf({ you, mode, status, winner }) {
  const result = you?.result;
  if (status === "over" && mode === "duel" && result && !winner) return t("game-verdict-draw");
  if (status === "over" && winner && !(mode === "solo" && result)) {
    return winner === you?.name ? t("game-verdict-you-won") : t("game-verdict-won", { name: winner });
  }
  if (result) return t(`game-verdict-${result.reason ?? result.outcome}`, { moves: result.moves });
  if (status === "over") return t("game-verdict-over");
  return you?.left ? t(`game-verdict-${you.reason ?? "resigned"}`) : "";
}

/** The seat has won, or has escaped and not been beaten. @param {Game} game */
export function hasTriumphed({ you, winner, mode }) {
  if (!you) return false;
  return winner && mode !== "solo" ? winner === you.name : you.outcome === "escaped" || winner === you.name;
}
