// The seats that a person's key opens, as tokens in this browser.
import { api, isRefusal } from "../server/api.js";
import { isUnknownKey, myKey, withKeyIfAny } from "../storage/person.js";
import { keepGame, mendGame, myGame, myGames } from "../storage/seats.js";
import { settle, viewBy } from "../storage/ties.js";

/** @param {string} id @returns {Promise<import("../server/answers.js").OwnTokens>} */
function tokensByKey(id) {
  return withKeyIfAny(async (key) =>
    key
      ? api(`/api/me/games/${id}/tokens`, { token: key, method: "POST" }).catch((error) =>
          isRefusal(error) && !isUnknownKey(error) ? {} : Promise.reject(error),
        )
      : {},
  );
}

/** Fetches the tokens that this browser lacks, or that ended with a replaced key. A token that works stays. @param {string} id */
export async function seatByKey(id) {
  if (!myKey()) return;
  const held = myGame(id);
  const [seat, host] = await Promise.all([viewBy(id, held?.token), viewBy(id, held?.hostToken)]);
  if ((seat || host) && (seat || !held?.token) && (host || !held?.hostToken)) return;
  const { token, host_token: hostToken } = await tokensByKey(id);
  if (!token && !hostToken) return;
  if (!myGame(id)) keepGame(id);
  mendGame(id, { ...(!seat && token && { token }), ...(!host && hostToken && { hostToken }) });
  settle([token, hostToken]);
}

export async function renewSeats() {
  for (const { id } of myGames()) await seatByKey(id);
}
