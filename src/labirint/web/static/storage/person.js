// The person's key. It is made when first needed, never on a mere visit.
import { t } from "../app/words.js";
import { ApiError, api, mayPass, newKey, request } from "../server/api.js";
import { toast } from "../ui/toast.js";
import { forget, Pile, recall, remember, revise, useWatched } from "./storage.js";
import { tieHeldSeats } from "./ties.js";

const PERSON = "person";
/** The key and the name that the server is known to have for it. */
const NAMED = "named";
const REPLACING = "replacing-key";
/** The server may only have been started on another database, so a key that it did not know is tried again. */
const SET_ASIDE = "unknown-keys";
const MOST_SET_ASIDE = 3;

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

/** What the key before it had is merged into it by `catchUp`. @param {string} key @param {string | null} [name] its person's */
export function keepKey(key, name) {
  keepName(key, name);
  given.put(key, key);
  remember(PERSON, key);
}

/** A seat taken with no name gives its person a stand-in, which is not kept. @param {string} key @param {string | null} [name] as the server has it */
export function keepName(key, name) {
  if (!name || name === t("page-default-name")) return;
  remember("name", name);
  remember(NAMED, `${key} ${name}`);
}

/** @param {string} key */
async function sendName(key) {
  const name = recall("name", "");
  if (!name || recall(NAMED, "") === `${key} ${name}`) return;
  // A name that the server refuses is refused again, with its reason, when a seat is taken under it.
  await api("/api/me", { method: "PUT", token: key, body: { name } }).catch((error) =>
    mayPass(error) || isUnknownKey(error) ? Promise.reject(error) : null,
  );
  remember(NAMED, `${key} ${name}`);
}

/** @param {string} key */
function dropKey(key) {
  given.remove(key);
  if (myKey() === key) forget(PERSON);
}

/** @param {string} key */
function setAside(key) {
  revise(SET_ASIDE, /** @type {string[]} */ ([]), (keys) =>
    [...new Set([key, ...keys])].slice(0, MOST_SET_ASIDE),
  );
  dropKey(key);
  toast(t("page-key-lost"), { problem: true });
}

async function heldKey() {
  for (const token of recall(SET_ASIDE, /** @type {string[]} */ ([]))) {
    if (myKey()) break;
    const answer = await request("/api/me", { token }).catch(() => null);
    if (answer && !myKey()) keepKey(token);
  }
  return myKey();
}

/** Makes the key if there is none. Throws if the server cannot. @returns {Promise<string>} */
export async function ensureKey() {
  const held = await heldKey();
  if (held) return held;
  const { token } = await api("/api/people", { body: {} });
  const key = myKey() ?? token;
  keepKey(key);
  await catchUpQuietly();
  return key;
}

/** The request is kept until it is answered, since only it can give the new key again. */
export async function replaceKey() {
  const old = myKey() ?? "";
  const earlier = recall(REPLACING, { old: "", key: "" });
  const key = earlier.old === old ? earlier.key : newKey();
  remember(REPLACING, { old, key });
  const { token } = await api("/api/me/key", { token: old, body: { key } });
  keepKey(token);
  given.remove(old);
  forget(REPLACING);
}

export async function deleteMe() {
  await withKeyIfAny(async (token) => {
    if (!token) return;
    await catchUp();
    await api("/api/me", { method: "DELETE", token });
    dropKey(token);
  });
  for (const name of ["name", NAMED, "link-saved"]) forget(name);
}

/**
 * Asks with the key, or with none if there is none. A key that the server no longer knows is set aside,
 * and the question is asked again.
 * @template T @param {(key: string | undefined) => Promise<T>} question @returns {Promise<T>}
 */
export async function withKeyIfAny(question) {
  const key = await heldKey();
  try {
    return await question(key);
  } catch (error) {
    if (!key || !isUnknownKey(error)) throw error;
    if (recall(REPLACING, { old: "" }).old === key) {
      await replaceKey().catch((failure) => isUnknownKey(failure) || Promise.reject(failure));
    }
    if (myKey() === key) setAside(key);
    return question(await heldKey());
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
  await sendName(token);
  await tieHeldSeats(token);
}

/** What fails now is done the next time, and nothing that the player asked for depends on it. */
export function catchUpQuietly() {
  return catchUp().catch(() => {});
}
