// The games that this browser has a seat in, or organises. Each field of each game is stored apart, since tabs
// write unasked, when a game opens or has news, and must not put back an old copy of a token.
import { Pile, recall, revise, watch } from "./storage.js";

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

/** By `ID/FIELD`. */
const fields = new Pile(GAMES);

/** The first release kept one list, which lies beneath the fields. @param {string} [only] the start of the fields to read */
function storedGames(only) {
  const games = new Map(recall(GAMES, /** @type {MyGame[]} */ ([])).map((game) => [game.id, game]));
  for (const { id: place, item } of fields.entries(only)) {
    const [id, field] = place.split("/");
    games.set(id, { id, opened: 0, ...games.get(id), [field]: item });
  }
  return games;
}

/** The last opened comes first. @returns {MyGame[]} */
export function myGames() {
  return [...storedGames().values()].sort((one, other) => other.opened - one.opened);
}

/** @param {string} id */
export function myGame(id) {
  return storedGames(`${id}/`).get(id);
}

/**
 * A token that gives way to another becomes a spare, so that none is ever lost.
 * @param {string} id @param {Partial<MyGame>} [changes]
 */
export function keepGame(id, changes = {}) {
  const held = myGame(id);
  if (held && (changes.token || changes.hostToken)) {
    const inUse = [changes.token ?? held.token, changes.hostToken ?? held.hostToken];
    const spareTokens = [held.token, held.hostToken, ...(held.spareTokens ?? [])].flatMap((old) =>
      old && !inUse.includes(old) ? [old] : [],
    );
    mendGame(id, { spareTokens });
  }
  mendGame(id, { ...changes, opened: Date.now() });
  return myGame(id);
}

/** Changes a game without opening it, and keeps no spare. @param {string} id @param {Partial<MyGame>} changes */
export function mendGame(id, changes) {
  for (const [field, value] of Object.entries(changes)) {
    if (value !== undefined && value !== null) fields.put(`${id}/${field}`, value);
  }
}

/** Games that the person's key would bring back into the list. @returns {string[]} */
export const forgottenGames = () => recall(FORGOTTEN, []);

/** @param {string} id */
export function forgetGame(id) {
  revise(FORGOTTEN, /** @type {string[]} */ ([]), (ids) => [...new Set([...ids, id])]);
  revise(GAMES, /** @type {MyGame[]} */ ([]), (games) => games.filter((game) => game.id !== id));
  for (const { id: place } of fields.entries(`${id}/`)) fields.remove(place);
}

/** Calls back when any tab keeps or forgets a game. @param {() => void} listener @returns {() => void} stops watching */
export function watchGames(listener) {
  return watch(GAMES, listener);
}
