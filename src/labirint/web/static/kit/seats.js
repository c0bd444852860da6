// The games that this browser has a seat in, or organises.
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} MyGame
 * @property {string} id
 * @property {string} [token] the seat's
 * @property {string} [hostToken] the organiser's
 * @property {boolean} [guided] a first play, with coaching
 * @property {number} [noticesSeen] the last of the table's notices that was shown
 * @property {number} opened when it was last opened, in milliseconds
 */

/** The last opened comes first. @returns {MyGame[]} */
export function myGames() {
  return recall("games", []);
}

/** @param {string} id */
export function myGame(id) {
  return myGames().find((game) => game.id === id);
}

/** @param {string} id @param {Partial<MyGame>} [changes] @returns {MyGame} */
export function keepGame(id, changes = {}) {
  const game = { ...myGame(id), ...changes, id, opened: Date.now() };
  remember("games", [game, ...myGames().filter((other) => other.id !== id)]);
  return game;
}

/** @param {string} id */
export function forgetGame(id) {
  remember(
    "games",
    myGames().filter((game) => game.id !== id),
  );
}
