// A room's view and its talk, kept up to date.

import { language } from "../app/words.js";
import { ApiError, api, explain, isRefusal, pause, request } from "../server/api.js";
import { follow } from "../server/stream.js";
import { ensureKey, withKeyIfAny } from "../storage/person.js";
import { LATEST, lastHeard, talkIn, withPages } from "../talk/heard.js";
import { useEffect, useState } from "../ui/html.js";

/**
 * @typedef {import("../server/answers.js").RoomView} View
 * @typedef {View & {clockError: number}} Room `clockError` is how far this device's clock is ahead, in seconds
 * @typedef {{room?: Room, heard?: import("../talk/heard.js").Heard, connected: boolean, problem?: string}} Live
 * @typedef {(action: string, body?: Record<string, unknown>, method?: string) => Promise<void>} Act
 */

const POLL_EVERY_MS = 1000;
const HIDDEN_SLOWDOWN = 10;

/** Opening a room and joining one cannot do without a key. @param {string} path @param {Record<string, unknown>} body @returns {Promise<View>} */
export const postAsMe = (path, body) =>
  withKeyIfAny(async (key) => api(path, { token: key ?? (await ensureKey()), body }));

/** The host, or a member who has not gone. @param {View} room */
export const isInside = ({ host, you }) => host || Boolean(you && !you.gone);

/** Answers and the stream race, and the later view wins. @param {View} view @returns {(now: Live) => Live} */
const showing = (view) => (now) => ({
  ...now,
  room:
    now.room && now.room.now > view.now ? now.room : { ...view, clockError: Date.now() / 1000 - view.now },
  connected: true,
  problem: undefined,
});

/**
 * @param {string} path @param {string | undefined} key @param {boolean} talks
 * @param {(change: (now: Live) => Live) => void} update @returns {() => void} stops it
 */
function keepUp(path, key, talks, update) {
  let wanted = true;
  let streaming = false;
  /** @type {import("../talk/heard.js").Heard | undefined} */
  let heard;
  /** @type {(() => void) | undefined} */
  let stopStream;
  const change = (/** @type {Partial<Live>} */ changes) =>
    wanted && update((now) => ({ ...now, ...changes }));
  /** @param {import("../talk/heard.js").Page[]} pages */
  const hear = (pages) => {
    heard = withPages(heard, pages);
    if (pages.length) change({ heard });
  };
  const read = async (/** @type {string} */ address) =>
    (await withKeyIfAny((token) => request(address, { token })))
      .json()
      .catch(() => Promise.reject(new ApiError(0)));

  const look = async () => {
    const view = await read(path);
    if (wanted) update(showing(view));
    // One who has just been removed is refused this, and the next view says why.
    if (talks && isInside(view))
      hear(await read(`${path}/messages?after=${lastHeard(heard)}`).then(Array.of, () => []));
  };

  const listen = () =>
    follow(`${path}/stream${talks ? `?messages=${LATEST}` : ""}`, {
      token: key,
      onLull: () => {
        streaming = false;
      },
      onEvents: (events) => {
        streaming = true;
        const view = events.findLast(({ type }) => type === "room")?.data;
        if (view && wanted) update(showing(view));
        hear(talkIn(events));
      },
    });

  // As at a table, the page asks whenever the stream is not delivering.
  (async () => {
    for (let beat = 0; wanted; beat++) {
      try {
        const isDue = !document.hidden || beat % HIDDEN_SLOWDOWN === 0;
        if (!streaming && isDue) await look();
        if (wanted && isDue) stopStream ??= listen();
      } catch (error) {
        if (!stopStream || isRefusal(error)) change({ problem: explain(error) });
        else if (!streaming) change({ connected: false });
        if (isRefusal(error)) return;
      }
      await pause(POLL_EVERY_MS);
    }
  })();

  return () => {
    wanted = false;
    stopStream?.();
  };
}

/** @param {string} id @param {string | undefined} key the person's */
export function useRoom(id, key, { talks = false } = {}) {
  const path = `/api/rooms/${id}`;
  const [live, setLive] = useState(/** @type {Live} */ ({ connected: true }));
  const [attempt, setAttempt] = useState(0);
  useEffect(() => keepUp(path, key, talks, setLive), [id, key, attempt, language()]);
  const show = (/** @type {View} */ view) => setLive(showing(view));
  /** @type {Act} */
  const act = async (action, body, method = body ? undefined : "POST") =>
    show(await api(`${path}/${action}`, { token: key, body, method }));
  return { ...live, path, show, act, reload: () => setAttempt(attempt + 1) };
}
