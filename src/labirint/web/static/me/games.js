import { api } from "../server/api.js";

/** All the games that are under way, the latest of the others, and the rooms. @param {string} token @returns {Promise<import("../server/answers.js").OwnGames>} */
export async function gamesOfKey(token) {
  const found = await api("/api/me/games", { token });
  while (found.more && found.games.at(-1).status !== "over") {
    const { games, more } = await api(`/api/me/games?skip=${found.games.length}`, { token });
    found.games.push(...games);
    found.more = more;
  }
  return found;
}
