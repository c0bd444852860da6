// Which of this browser's seats are the person's own, and tying those to their key.
import { api, isRefusal } from "../server/api.js";
import { myGames } from "./seats.js";
import { recall, revise } from "./storage.js";

/** Tokens that are tied, or are not to be. A tie outlives a replaced key, and a deleted person's must not return. */
const SETTLED = "settled-tokens";
const SEATS_A_REQUEST = 100;

/** @typedef {import("./seats.js").MyGame} MyGame */

/** @param {MyGame} game @returns {string[]} */
const tokensOf = ({ token, hostToken, spareTokens = [] }) =>
  [token, hostToken, ...spareTokens].flatMap((one) => (one ? [one] : []));

/** @param {(string | undefined)[]} tokens */
export function settle(tokens) {
  const held = myGames().flatMap(tokensOf);
  revise(SETTLED, /** @type {string[]} */ ([]), (before) =>
    held.filter((token) => before.includes(token) || tokens.includes(token)),
  );
}

export function unsettledGames() {
  const settled = recall(SETTLED, /** @type {string[]} */ ([]));
  return myGames().filter((game) => tokensOf(game).some((token) => !settled.includes(token)));
}

/** The view by a token, or null if the server does not take it. @param {string} id @param {string} [token] @returns {Promise<import("../server/answers.js").GameView | null>} */
export async function viewBy(id, token) {
  if (!token) return null;
  return api(`/api/games/${id}`, { token }).catch((error) =>
    isRefusal(error) ? null : Promise.reject(error),
  );
}

/**
 * A seat may be somebody else's if it came by a link, if the browser has held several, or if it referees.
 * Then only a seat under the person's own name is theirs.
 * @param {MyGame} game @returns {Promise<string[]>}
 */
async function ownTokens(game) {
  const { id, token, hostToken, spareTokens = [], byLink } = game;
  if (!byLink && !spareTokens.length && !(token && hostToken)) return tokensOf(game);
  const own = [];
  for (const one of tokensOf(game)) {
    const view = await viewBy(id, one);
    if (!view) continue;
    const isSure = !byLink && (!view.you || (view.organiser !== "referee" && !spareTokens.length));
    if (isSure || view.you?.name === recall("name", "")) own.push(one);
  }
  return own;
}

/**
 * The server refuses a seat that is another person's, and a second seat in one game.
 * @param {string} key @param {{id: string, token: string}[]} seats @returns {Promise<import("../server/answers.js").Untied[]>}
 */
export async function tie(key, seats) {
  const refused = [];
  for (let first = 0; first < seats.length; first += SEATS_A_REQUEST) {
    const body = { seats: seats.slice(first, first + SEATS_A_REQUEST) };
    refused.push(...(await api("/api/me/seats", { token: key, body })).refused);
  }
  return refused;
}

/** @param {string} key */
export async function tieHeldSeats(key) {
  const games = unsettledGames();
  if (!games.length) return;
  const found = await Promise.all(
    games.map(async (game) => (await ownTokens(game)).map((token) => ({ id: game.id, token }))),
  );
  await tie(key, found.flat());
  settle(games.flatMap(tokensOf));
}
