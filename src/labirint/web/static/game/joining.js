// The ways into a seat: by name from an invitation, and by a private link.

import { t } from "../app/words.js";
import { ApiError, api, isRefusal, mayPass, newKey } from "../server/api.js";
import { keepGame, myGame } from "../storage/seats.js";
import { forget, recall, remember, revise } from "../storage/storage.js";
import { ask } from "../ui/dialog.js";
import { toast, toastError } from "../ui/toast.js";

/** @typedef {import("../server/answers.js").GameView} Game */

/** Earlier pages kept the key of a request that had no answer here. @param {string} path */
function unansweredJoin(path) {
  const { asked = "", key = "" } = recall("unanswered", /** @type {{asked?: string, key?: string}} */ ({}));
  return asked.includes(path) ? { key, names: [String(JSON.parse(asked)[1].name)] } : undefined;
}

/** A join had no answer, so the last seat may be this browser's own. @param {string} id */
export function mayHaveJoined(id) {
  return Boolean(recall(`joining.${id}`, unansweredJoin(`/api/games/${id}/players`)));
}

/**
 * All tabs and tries share one key, so a browser gets one seat: under the first name that reached the server.
 * @param {string} id @param {string} name
 */
export async function takeSeat(id, name) {
  if (myGame(id)?.token) return;
  const [path, slot] = [`/api/games/${id}/players`, `joining.${id}`];
  const { key, names } = revise(slot, unansweredJoin(path) ?? { key: newKey(), names: [] }, (tried) => ({
    key: tried.key,
    names: [...new Set([name, ...tried.names])],
  }));
  const refused = new Set();
  // Read afresh, since a tab that joins later may still get there first.
  const untried = () => recall(slot, { names }).names.find((other) => !refused.has(other));
  for (let next = /** @type {string | undefined} */ (name); next && !myGame(id)?.token; next = untried()) {
    try {
      keepGame(id, { token: (await api(path, { body: { name: next, key } })).token });
      remember("name", next);
    } catch (error) {
      if (!(error instanceof ApiError) || mayPass(error)) throw error;
      if (!refused.size && error.body.code !== "hosting-key-reused") throw error;
      refused.add(next);
    }
  }
  forget(slot);
}

/** The view by a token, or null if the server does not take it. @param {string} id @param {string} [token] @returns {Promise<Game | null>} */
export async function viewBy(id, token) {
  if (!token) return null;
  return api(`/api/games/${id}`, { token }).catch((error) =>
    isRefusal(error) ? null : Promise.reject(error),
  );
}

/** @param {string} id @param {string} name the link's seat */
async function agreesToSit(id, name) {
  const old = (await viewBy(id, myGame(id)?.token))?.you?.name;
  if (!old || old === name) return true;
  const text = t("page-swap-seats", { old, new: name });
  return ask({ title: t("game-swap-title"), text, yes: t("game-swap-yes") });
}

/** Keeps the tokens of a private link, if the server knows them. @param {string} id @param {Game} game @param {string} fragment */
export async function takeLink(id, game, fragment) {
  const isReferee = game.organiser === "referee" && myGame(id)?.hostToken;
  const given = fragment.includes("=") ? new URLSearchParams(fragment).values() : [fragment];
  for (const token of [...given].filter((text) => /^[!-~]+$/.test(text))) {
    try {
      const { you } = await api(`/api/games/${id}`, { token });
      if (!you) keepGame(id, { hostToken: token });
      else if (isReferee) toast(t("page-stays-referee", { name: you.name }));
      else if (await agreesToSit(id, you.name)) keepGame(id, { token });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      toastError(error);
    }
  }
}
