// Which of this browser's seats are the person's own, and tying those to their key.
import { api, isRefusal } from "../server/api.js";
import { myGames } from "./seats.js";
import { recall, revise } from "./storage.js";

const TIES = "ties";
const SEATS_A_REQUEST = 100;

/** The tokens that were looked at, and the name that was sent, under this key. @typedef {{key: string, tokens: string[], name: string}} Done */

/** @param {string} key @returns {Done} */
function doneUnder(key) {
  const nothing = { key, tokens: [], name: "" };
  const done = recall(TIES, /** @type {Done} */ (nothing));
  return done.key === key ? done : nothing;
}

/** These need no tying, or sending. @param {string | undefined} key @param {{tokens?: (string | undefined)[], name?: string}} known */
export function noteTied(key, { tokens = [], name }) {
  if (!key) return;
  revise(TIES, {}, () => {
    const done = doneUnder(key);
    const held = new Set(myGames().flatMap(tokensOf));
    return {
      key,
      tokens: [...new Set([...done.tokens, ...tokens])].filter((token) => token && held.has(token)),
      name: name ?? done.name,
    };
  });
}

/** @param {import("./seats.js").MyGame} game @returns {string[]} */
const tokensOf = ({ token, hostToken, spareTokens = [] }) =>
  [token, hostToken, ...spareTokens].flatMap((one) => (one ? [one] : []));

/**
 * A seat may be somebody else's if it came by a link, if the browser has held several, or if it referees.
 * Then only a seat under the person's own name is theirs.
 * @param {import("./seats.js").MyGame} game @returns {Promise<string[]>}
 */
async function ownTokens(game) {
  const { id, token, hostToken, spareTokens = [], byLink } = game;
  if (!byLink && !spareTokens.length && !(token && hostToken)) return tokensOf(game);
  const own = [];
  for (const one of tokensOf(game)) {
    /** @type {import("../server/answers.js").GameView | null} */
    const view = await api(`/api/games/${id}`, { token: one }).catch((error) =>
      isRefusal(error) ? null : Promise.reject(error),
    );
    if (!view) continue;
    const isSure = !byLink && (!view.you || (view.organiser !== "referee" && !spareTokens.length));
    if (isSure || view.you?.name === recall("name", "")) own.push(one);
  }
  return own;
}

/** The server refuses a seat that is another person's, and a second seat in one game. @param {string} key */
export async function tieHeldSeats(key) {
  const done = doneUnder(key);
  const name = recall("name", "");
  if (name && name !== done.name) {
    await api("/api/me", { method: "PUT", token: key, body: { name } }).catch((error) =>
      // An older release took names that this one does not.
      [400, 409, 422].includes(error.status) ? null : Promise.reject(error),
    );
    noteTied(key, { name });
  }
  const games = myGames().filter((game) => tokensOf(game).some((token) => !done.tokens.includes(token)));
  const found = await Promise.all(
    games.map(async (game) => (await ownTokens(game)).map((token) => ({ id: game.id, token }))),
  );
  const seats = found.flat();
  while (seats.length)
    await api("/api/me/seats", { token: key, body: { seats: seats.splice(0, SEATS_A_REQUEST) } });
  if (games.length) noteTied(key, { tokens: games.flatMap(tokensOf) });
}
