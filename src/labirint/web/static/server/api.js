// The client of the HTTP routes.
import { language, t } from "../app/words.js";

const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];
const TIMEOUT_MS = 30_000;
const ASK_AGAIN_MS = 3000;

/** Its message is for the player. `status` is 0 when the server could not be reached. */
export class ApiError extends Error {
  /** @param {number} status @param {Record<string, any>} body */
  constructor(status, body = {}) {
    super(typeof body.detail === "string" ? body.detail : t(status ? "page-server-trouble" : "page-offline"));
    this.status = status;
    this.body = body;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

let clockErrorMs = 0;

/** The time in seconds by the server's clock, which deadlines follow. A phone's may be wrong. */
export function serverTime() {
  return (Date.now() - clockErrorMs) / 1000;
}

/** @param {Response} response */
function setClock(response) {
  const error = Date.now() - Date.parse(response.headers.get("Date") ?? "");
  // The header is cut to whole seconds, so a small difference means nothing.
  clockErrorMs = Math.abs(error) > 3000 ? error : 0;
}

/** A random idempotency key. `crypto.randomUUID` is withheld over plain HTTP. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @typedef {object} Call
 * @property {string} [method] POST when there is a body, else GET
 * @property {string} [token]
 * @property {Record<string, unknown>} [body] sent as JSON
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

/** One attempt. Throws ApiError unless the answer is a success. @param {string} path @param {Call} [call] */
export async function request(path, { method, token, body, headers, signal } = {}) {
  const response = await fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      "Accept-Language": language(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch((error) => {
    throw signal?.aborted ? error : new ApiError(0);
  });
  setClock(response);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * A route's JSON. What is safe to repeat (a GET, a PUT, a body with a `key`) is tried again after a break.
 * @param {string} path @param {Call} [call] @returns {Promise<any>}
 */
export async function api(path, call = {}) {
  const repeatable = call.method ? call.method === "PUT" : !call.body || "key" in call.body;
  const delays = repeatable ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    try {
      const response = await request(path, call);
      const text = await response.text().catch(() => Promise.reject(new ApiError(0)));
      return text ? JSON.parse(text) : null;
    } catch (error) {
      const delay = delays.shift();
      if (!(error instanceof ApiError && error.passing && delay)) throw error;
      await pause(delay);
    }
  }
}

/** Whether what failed to load is worth asking for again, with nobody's help. @param {unknown} error */
export function mayPass(error) {
  return error instanceof ApiError && (error.passing || error.status === 429);
}

/** Whether the server will never give this to this token. @param {unknown} error @returns {error is ApiError} */
export function isRefusal(error) {
  return error instanceof ApiError && [401, 403, 404].includes(error.status);
}

/** Waits a little, or until the network is back. */
export async function pauseAfterFailure() {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    addEventListener("online", resolve, { signal: waiting.signal });
    setTimeout(resolve, ASK_AGAIN_MS);
  });
  waiting.abort();
}

/** Waits until the server answers. @returns {Promise<boolean>} whether it did not at first */
export async function outlastCut() {
  let wasCut = false;
  while (await request("/api/site").then(() => false, mayPass)) {
    wasCut = true;
    await pauseAfterFailure();
  }
  return wasCut;
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return t("page-trouble");
}
