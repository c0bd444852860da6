// A game's view, a seat's reports and the table's notices, kept up to date.
import { api, explain } from "../kit/api.js";
import { follow } from "../kit/stream.js";
import { useEffect, useRef, useState } from "../kit/ui.js";
import { language } from "../kit/words.js";

/**
 * @typedef {import("./types.js").Game} Game
 * @typedef {import("./types.js").Report} Report
 * @typedef {import("./types.js").Notice} Notice
 * @typedef {{game?: Game, reports: Report[], kept: number, connected: boolean, problem?: string}} Live
 */

/** Only the end of a long history is held and drawn; the rest comes when it is asked for. */
export const REPORTS_AT_ONCE = 200;
const NOTICES_AT_ONCE = 100;

/** Both lists are in order, and `newer` wins. @template {{seq: number}} T @param {T[]} older @param {T[]} newer */
function joined(older, newer) {
  return newer.length ? [...older.filter(({ seq }) => seq < newer[0].seq), ...newer] : older;
}

/** @param {string} id @param {string} token a seat's or the organiser's */
export function useLiveGame(id, token) {
  const path = `/api/games/${id}`;
  const [live, setLive] = useState(
    /** @type {Live} */ ({ reports: [], kept: REPORTS_AT_ONCE, connected: true }),
  );
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    let stop = () => {};
    const change = (/** @type {Partial<Live>} */ changes) =>
      wanted && setLive((now) => ({ ...now, ...changes }));
    const fail = (/** @type {unknown} */ error) => change({ problem: explain(error) });

    const begin = async () => {
      /** @type {Game} */
      const first = await api(path, { token });
      let seq = Math.max(0, (first.you?.seq ?? 0) - REPORTS_AT_ONCE);
      const reports = first.you ? (await api(`${path}/reports?after=${seq}`, { token })).reports : [];
      seq += reports.length;
      if (!wanted) return;
      change({ game: first, reports, problem: undefined });
      stop = follow(`${path}/stream?view=true`, {
        token,
        after: () => seq,
        onConnection: (connected) => change({ connected }),
        onRefusal: fail,
        onEvents: (events) => {
          const told = events.filter(({ type }) => type === "message").map(({ data }) => data);
          const game = events.findLast(({ type }) => type === "game")?.data;
          seq = told.at(-1)?.seq ?? seq;
          setLive((now) => ({
            ...now,
            game: game ?? now.game,
            reports: joined(now.reports, told).slice(-now.kept),
          }));
        },
      });
    };
    begin().catch(fail);
    return () => {
      wanted = false;
      stop();
    };
  }, [id, token, attempt, language()]);

  const loadEarlier = async () => {
    const after = Math.max(0, live.reports[0].seq - 1 - REPORTS_AT_ONCE);
    const { reports } = await api(`${path}/reports?after=${after}`, { token });
    setLive((now) => ({ ...now, reports: joined(reports, now.reports), kept: now.kept + REPORTS_AT_ONCE }));
  };
  return { ...live, loadEarlier, reload: () => setAttempt(attempt + 1) };
}

/** @param {import("./types.js").Table} table */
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
        () => {},
      );
  });

  const loadEarlier = async () => {
    const older = await ask(Math.max(0, notices[0].seq - 1 - NOTICES_AT_ONCE));
    setKept(kept + NOTICES_AT_ONCE);
    setHeld((now) => ({ ...now, notices: joined(older, now.notices) }));
  };
  return { notices, loadEarlier };
}
