// The person's key. It is made when first needed, never on a mere visit.
import { ApiError, api, newKey } from "../server/api.js";
import { forget, Pile, recall, remember, useWatched } from "./storage.js";
import { tieHeldSeats } from "./ties.js";

const PERSON = "person";
const REPLACING = "replacing-key";

/**
 * Every key that this browser was given. Two tabs may each store a new one in the same instant, so those
 * that lost their place are merged into the one that kept it. @type {Pile<string>}
 */
const given = new Pile("keys");

/** @returns {string | undefined} */
export const myKey = () => recall(PERSON, undefined);

export function useMyKey() {
  useWatched(PERSON);
  return myKey();
}

/** @param {unknown} error */
export const isUnknownKey = (error) => error instanceof ApiError && error.body.code === "people-unknown-key";

/** What the key before it had is merged into it by `catchUp`. @param {string} key */
export function keepKey(key) {
  given.put(key, key);
  remember(PERSON, key);
}

/** @param {string} key */
export function dropKey(key) {
  given.remove(key);
  if (myKey() === key) forget(PERSON);
}

/** Makes the key if there is none. Throws if the server cannot. @returns {Promise<string>} */
export async function ensureKey() {
  const held = myKey();
  if (held) return held;
  const { token } = await api("/api/people", { body: {} });
  const key = myKey() ?? token;
  keepKey(key);
  await catchUp().catch(() => {});
  return key;
}

/** The request is kept until it is answered, since only it can give the new key again. */
export async function replaceKey() {
  const asked = recall(REPLACING, { old: myKey() ?? "", key: newKey() });
  remember(REPLACING, asked);
  try {
    const { token } = await api("/api/me/key", { token: asked.old, body: { key: asked.key } });
    given.remove(asked.old);
    keepKey(token);
  } catch (error) {
    if (isUnknownKey(error)) forget(REPLACING);
    throw error;
  }
  forget(REPLACING);
}

/**
 * Asks with the key, or with none if there is none. A key that the server no longer knows is dropped,
 * and the question is asked again.
 * @template T @param {(key: string | undefined) => Promise<T>} question @returns {Promise<T>}
 */
export async function withKeyIfAny(question) {
  const key = myKey();
  try {
    return await question(key);
  } catch (error) {
    if (!key || !isUnknownKey(error)) throw error;
    if (recall(REPLACING, { old: "" }).old === key) {
      await replaceKey().catch((failure) => isUnknownKey(failure) || Promise.reject(failure));
    }
    dropKey(key);
    return question(myKey());
  }
}

/**
 * For making or joining a game: the key is made first if need be, and without one the game is still played.
 * @template T @param {(key: string | undefined) => Promise<T>} action @returns {Promise<T>}
 */
export function withKey(action) {
  return withKeyIfAny(async (key) => action(key ?? (await ensureKey().catch(() => undefined))));
}

/** Brings under the key all that this browser holds. It asks nothing when there is nothing new. */
export async function catchUp() {
  const token = myKey();
  if (!token) return;
  for (const { item: former } of given.entries().filter(({ item }) => item !== token)) {
    await api("/api/me/former-key", { token, body: { token: former } }).catch(async (error) => {
      if (!isUnknownKey(error)) throw error;
      // Either may be the unknown one.
      await api("/api/me", { token });
    });
    given.remove(former);
  }
  await tieHeldSeats(token);
}
