// A game's view, a seat's reports and the table's notices, kept up to date.

import { language } from "../app/words.js";
import {
  ApiError,
  api,
  explain,
  isRefusal,
  mayPass,
  pause,
  pauseAfterFailure,
  request,
} from "../server/api.js";
import { follow } from "../server/stream.js";
import { LATEST, lastHeard, talkIn, withPages } from "../talk/heard.js";
import { useEffect, useRef, useState } from "../ui/html.js";

/**
 * @typedef {import("../server/answers.js").GameView} Game
 * @typedef {import("../server/answers.js").SeatReport} Report
 * @typedef {import("../server/answers.js").Notice} Notice
 * @typedef {{id: string, game: Game, token?: string, hostToken?: string}} Table a game as this browser may use it
 * @typedef {{game?: Game, reports: Report[], kept: number, connected: boolean, problem?: string, notebookRevision?: number, talk?: Heard}} Live
 * @typedef {import("../talk/heard.js").Heard} Heard
 */

/** Only the end of a long history is held and drawn; the rest comes when it is asked for. */
export const REPORTS_AT_ONCE = 200;
const NOTICES_AT_ONCE = 100;
const POLL_EVERY_MS = 1000;
const HIDDEN_SLOWDOWN = 10;

/** Both lists are in order, and `newer` wins. @template {{seq: number}} T @param {T[]} older @param {T[]} newer */
function joined(older, newer) {
  return newer.length ? [...older.filter(({ seq }) => seq < newer[0].seq), ...newer] : older;
}

/**
 * @param {string} path @param {string} token @param {boolean} mayTalk @param {(change: (now: Live) => Live) => void} update
 * @returns {() => void} stops it
 */
function keepUp(path, token, mayTalk, update) {
  let wanted = true;
  let streaming = false;
  let heard = 0;
  /** @type {(() => void) | undefined} */
  let stopStream;
  let seq = 0;
  let talks = false;
  /** @type {Heard | undefined} */
  let talk;
  const change = (/** @type {Partial<Live>} */ changes) =>
    wanted && update((now) => ({ ...now, ...changes }));
  const fail = (/** @type {unknown} */ error) => change({ problem: explain(error) });

  /** @param {Report[]} told @param {Game} [game] */
  const take = (told, game) => {
    const fresh = told.filter((report) => report.seq > seq);
    seq = fresh.at(-1)?.seq ?? seq;
    const merge = (/** @type {Live} */ now) => ({
      ...now,
      game: game ?? now.game,
      reports: joined(now.reports, fresh).slice(-now.kept),
      connected: true,
      problem: undefined,
    });
    if (wanted) update(merge);
  };

  /** @param {import("../talk/heard.js").Page[]} pages */
  const hear = (pages) => {
    talk = withPages(talk, pages);
    if (pages.length) change({ talk });
  };

  const read = async (/** @type {string} */ address) =>
    (await request(address, { token })).json().catch(() => Promise.reject(new ApiError(0)));

  const look = async () => {
    const heardBefore = heard;
    /** @type {Game} */
    const game = await read(path);
    const unread = (game.you?.seq ?? 0) > seq;
    const after = seq || Math.max(0, (game.you?.seq ?? 0) - REPORTS_AT_ONCE);
    const reports = unread ? (await read(`${path}/reports?after=${after}`)).reports : [];
    // What the stream has said meanwhile may be newer.
    if (heard === heardBefore) take(reports, game);
    talks = mayTalk && game.mode !== "solo";
    if (talks && stopStream) hear([await read(`${path}/messages?after=${lastHeard(talk)}`)]);
  };

  const listen = () =>
    follow(`${path}/stream?view=true${talks ? `&messages=${LATEST}` : ""}`, {
      token,
      after: () => seq,
      onLull: () => {
        streaming = false;
      },
      onEvents: (events) => {
        streaming = true;
        heard += 1;
        const told = events.filter(({ type }) => type === "message").map(({ data }) => data);
        take(told, events.findLast(({ type }) => type === "game")?.data);
        const notebook = events.findLast(({ type }) => type === "notebook");
        if (notebook) change({ notebookRevision: notebook.data.revision });
        hear(talkIn(events));
      },
    });

  // Some proxies and tunnels hold a stream back until it closes, so the page asks whenever it is not delivering.
  const poll = async () => {
    for (let beat = 0; wanted; beat++) {
      try {
        const isDue = !document.hidden || beat % HIDDEN_SLOWDOWN === 0;
        if (!streaming && isDue) await look();
        if (wanted && isDue) stopStream ??= listen();
      } catch (error) {
        if (!stopStream || isRefusal(error)) fail(error);
        else if (!streaming) change({ connected: false });
        if (isRefusal(error)) return;
      }
      await pause(POLL_EVERY_MS);
    }
  };

  poll();
  return () => {
    wanted = false;
    stopStream?.();
  };
}

/** @param {string} id @param {string} token a seat's or the organiser's @param {boolean} [withTalk] */
export function useLiveGame(id, token, withTalk = false) {
  const path = `/api/games/${id}`;
  const [live, setLive] = useState(
    /** @type {Live} */ ({ reports: [], kept: REPORTS_AT_ONCE, connected: true }),
  );
  const [attempt, setAttempt] = useState(0);

  useEffect(() => keepUp(path, token, withTalk, setLive), [id, token, attempt, language()]);

  const loadEarlier = async () => {
    const after = Math.max(0, live.reports[0].seq - 1 - REPORTS_AT_ONCE);
    const { reports } = await api(`${path}/reports?after=${after}`, { token });
    setLive((now) => ({ ...now, reports: joined(reports, now.reports), kept: now.kept + REPORTS_AT_ONCE }));
  };
  return { ...live, loadEarlier, reload: () => setAttempt(attempt + 1) };
}

/** @param {Table} table */
export function useNotices({ id, game, token, hostToken }) {
  const [held, setHeld] = useState({ language: language(), notices: /** @type {Notice[]} */ ([]) });
  const [kept, setKept] = useState(NOTICES_AT_ONCE);
  const asking = useRef(false);
  const notices = held.language === language() ? held.notices : [];
  const ask = async (/** @type {number} */ after) =>
    (await api(`/api/games/${id}/notices?after=${after}`, { token: token ?? hostToken })).notices;

  // Runs after every drawing, so a failed or overtaken request is simply made again.
  useEffect(() => {
    const last = notices.at(-1)?.seq ?? 0;
    if (asking.current || last >= game.notice_count) return;
    asking.current = true;
    const asked = language();
    ask(Math.max(last, game.notice_count - kept))
      .finally(() => {
        asking.current = false;
      })
      .then(
        (newer) => setHeld({ language: asked, notices: joined(notices, newer).slice(-kept) }),
        async (error) => {
          if (!mayPass(error)) return;
          await pauseAfterFailure();
          setHeld((now) => ({ ...now }));
        },
      );
  });

  const loadEarlier = async () => {
    const older = await ask(Math.max(0, notices[0].seq - 1 - NOTICES_AT_ONCE));
    setKept(kept + NOTICES_AT_ONCE);
    setHeld((now) => ({ ...now, notices: joined(older, now.notices) }));
  };
  return { game: game.game, notices, loadEarlier };
}
