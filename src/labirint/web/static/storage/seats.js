// The games that this browser has a seat in, or organises.
import { recall, revise, watch } from "./storage.js";

const GAMES = "games";
const FORGOTTEN = "forgotten-games";

/**
 * @typedef {object} MyGame
 * @property {string} id
 * @property {string} [token] the seat's
 * @property {string} [hostToken] the organiser's
 * @property {string[]} [spareTokens] those that this browser held before
 * @property {boolean} [byLink] it came by a private link, so it may be somebody else's
 * @property {boolean} [guided] a first play, with coaching
 * @property {number} [noticesSeen] the last of the table's notices that was shown
 * @property {number} opened when it was last opened, in milliseconds
 */

/** The last opened comes first. @returns {MyGame[]} */
export function myGames() {
  return recall(GAMES, []);
}

/** @param {string} id */
export function myGame(id) {
  return myGames().find((game) => game.id === id);
}

/**
 * A token that gives way to another becomes a spare, so that none is ever lost.
 * @param {string} id @param {Partial<MyGame>} [changes] @returns {MyGame}
 */
export function keepGame(id, changes = {}) {
  return revise(GAMES, /** @type {MyGame[]} */ ([]), (games) => {
    const held = games.find((game) => game.id === id);
    const token = changes.token ?? held?.token;
    const hostToken = changes.hostToken ?? held?.hostToken;
    const spareTokens = [held?.token, held?.hostToken, ...(held?.spareTokens ?? [])].flatMap((old) =>
      old && old !== token && old !== hostToken ? [old] : [],
    );
    const game = { ...held, ...changes, id, token, hostToken, spareTokens, opened: Date.now() };
    return [game, ...games.filter((other) => other !== held)];
  })[0];
}

/** Changes a game without opening it, and keeps no spare. @param {string} id @param {Partial<MyGame>} changes */
export function mendGame(id, changes) {
  revise(GAMES, /** @type {MyGame[]} */ ([]), (games) =>
    games.map((game) => (game.id === id ? { ...game, ...changes } : game)),
  );
}

/** Games that the person's key would bring back into the list. @returns {string[]} */
export const forgottenGames = () => recall(FORGOTTEN, []);

/** @param {string} id */
export function forgetGame(id) {
  revise(FORGOTTEN, /** @type {string[]} */ ([]), (ids) => [...new Set([...ids, id])]);
  revise(GAMES, /** @type {MyGame[]} */ ([]), (games) => games.filter((game) => game.id !== id));
}

/** Calls back when any tab keeps or forgets a game. @param {() => void} listener @returns {() => void} stops watching */
export function watchGames(listener) {
  return watch(GAMES, listener);
}
