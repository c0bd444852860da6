// The ways into a seat: by name from an invitation, and by a private link.

import { t } from "../app/words.js";
import { seatByKey } from "../me/seats.js";
import { ApiError, api, isRefusal, mayPass, newKey } from "../server/api.js";
import { catchUpQuietly, withKey } from "../storage/person.js";
import { keepGame, myGame } from "../storage/seats.js";
import { forget, recall, remember, revise } from "../storage/storage.js";
import { settle, viewBy } from "../storage/ties.js";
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

/** @param {string} id @param {string} name */
export async function takeSeat(id, name) {
  if (myGame(id)?.token) return;
  await withKey((personKey) => join(id, name, personKey));
  catchUpQuietly();
}

/**
 * All tabs and tries ask in the same way, so a browser gets one seat: under the first name that reached the server.
 * @param {string} id @param {string} name @param {string} [personKey]
 */
async function join(id, name, personKey) {
  const [path, slot] = [`/api/games/${id}/players`, `joining.${id}`];
  /** @type {{key: string, names: string[], asPerson?: boolean}} */
  const first = unansweredJoin(path) ?? { key: newKey(), names: [], asPerson: Boolean(personKey) };
  const { key, names, asPerson } = revise(slot, first, (tried) => ({
    ...tried,
    names: [...new Set([name, ...tried.names])],
  }));
  const bearer = asPerson ? personKey : undefined;
  const refused = new Set();
  // Read afresh, since a tab that joins later may still get there first.
  const untried = () => recall(slot, { names }).names.find((other) => !refused.has(other));
  for (let next = /** @type {string | undefined} */ (name); next && !myGame(id)?.token; next = untried()) {
    try {
      const { token } = await api(path, { token: bearer, body: { name: next, key } });
      keepGame(id, { token });
      if (bearer) settle([token]);
      remember("name", next);
    } catch (error) {
      if (!(error instanceof ApiError) || mayPass(error)) throw error;
      if (error.body.code === "people-has-a-seat") await seatByKey(id);
      else if (!refused.size && error.body.code !== "hosting-key-reused") throw error;
      refused.add(next);
    }
  }
  forget(slot);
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
      const isHeld = [myGame(id)?.token, myGame(id)?.hostToken].includes(token);
      if (isHeld) continue;
      if (!you) keepGame(id, { hostToken: token, byLink: true });
      else if (isReferee) toast(t("page-stays-referee", { name: you.name }));
      else if (await agreesToSit(id, you.name)) keepGame(id, { token, byLink: true });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      toastError(error);
    }
  }
  catchUpQuietly();
}
