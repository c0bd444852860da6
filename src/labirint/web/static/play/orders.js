// The order that is being written, how the server reads it, and sending it.

import { language, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { takesPrograms } from "../games/traits.js";
import { ApiError, api, explain, pause, request } from "../server/api.js";
import { recall, revise, useWatched, watch } from "../storage/storage.js";
import { ask } from "../ui/dialog.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui/html.js";
import { useDraft } from "./draft.js";
import { Outbox, wording } from "./outbox.js";

/** @typedef {import("../server/answers.js").SeatReport} Report */
/** @typedef {import("../server/answers.js").Reading} Reading */
/** @typedef {import("./outbox.js").Letter} Letter */
/** @typedef {import("../game/live.js").Table} Table */
/** @typedef {{reading?: Reading, problem?: string, mending?: {of: string, to?: string}}} ReadBack */
/** The words at fault in a refused order, counted in code points. @typedef {{text: string, start: number, end: number}} Fault */

const READ_AFTER_MS = 200;
const OLD_READING_STAYS_MS = 1000;
const CONFIRMED_WITHIN_MS = 1500;
const LOOK_EVERY_MS = 30;

/** With a token, as that seat's next order. @param {Table} table @param {string} text @returns {Promise<Reading>} */
const read = ({ id, token, game: { game } }, text) =>
  api("/api/orders/read", { token, body: { game, text, ...(token && { id }) } });

/** The last answer stays for a moment while the next is on its way. @param {Table} table @param {string} text */
export function useReading(table, text) {
  const { seq, stops, program_text: queued } = table.game.you ?? {};
  const [answer, setAnswer] = useState(/** @type {ReadBack} */ ({}));
  useEffect(() => {
    if (!text.trim()) return setAnswer({});
    let wanted = true;
    const expiry = setTimeout(() => setAnswer({}), OLD_READING_STAYS_MS);
    const timer = setTimeout(async () => {
      const next = await read(table, text).then(
        (reading) => ({ reading }),
        (error) => ({ problem: explain(error), mending: { of: text, to: error.body?.suggestion } }),
      );
      clearTimeout(expiry);
      if (wanted) setAnswer(next);
    }, READ_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      clearTimeout(expiry);
    };
  }, [text, language(), seq, queued, JSON.stringify(stops)]);
  return text.trim() ? answer : {};
}

export function confirmResigning() {
  return ask({
    title: t("turn-resign-title"),
    text: t("turn-resign-hint"),
    yes: t("turn-resign"),
    danger: true,
  });
}

/** @param {string[]} parts */
const listed = (parts) => parts.filter((part) => part.trim()).join(", ");

/** @param {Report[]} reports @param {number} after @param {string[]} [types] any, if not given */
const hasHappened = (reports, after, types) =>
  reports.some(({ seq, events }) => seq > after && events.some(({ type }) => types?.includes(type) ?? true));

/** Puts orders that were not played back in the box. @param {ReturnType<typeof useDraft>} box @param {Letter[]} letters @param {string} returned */
function handBack(box, letters, returned) {
  const written = letters.filter(({ held, label }) => !held && !label);
  const text = listed(written.map(wording));
  const typed = box.typed();
  box.cover(null);
  if (written.some(({ step }) => !step)) box.keep({ text: listed([text, typed.text]), returned });
  // Steps are not put in front of what the player is typing meanwhile.
  else if (typed.text) box.keep({ ...typed, returned });
  else box.cover({ text, returned });
}

/** @param {Table & {token: string}} table @param {Report[]} reports */
export function useOrders(table, reports) {
  const { id, token } = table;
  const { game, you } = table.game;
  const seq = reports.at(-1)?.seq ?? 0;
  const { halts, moves } = partOf(game, "play");
  const seat = `${id}.${you?.seat}`;
  const box = useDraft(`order.${seat}`);
  const [cleared, setCleared] = useState("");
  const pressedAt = useRef(seq);
  const checking = useRef(false);
  const seeking = useRef(false);
  const newestSeq = useRef(seq);
  newestSeq.current = seq;
  const [fault, setFault] = useState(/** @type {Fault | null} */ (null));

  const outbox = useMemo(
    () =>
      new Outbox(`outbox.${seat}`, id, token, takesPrograms(game), (letters, error) => {
        const isStale = error instanceof ApiError && error.body.code === "table-moved-since";
        if (!isStale || letters.some(({ held }) => !held)) handBack(box, letters, explain(error));
      }),
    [seat, token],
  );
  useLayoutEffect(() => outbox.open(), [outbox]);
  useWatched(`outbox.${seat}`);
  useWatched(`ordered.${seat}`);

  const draft = box.shown();
  const queued = you?.program_text ?? "";
  const isOutdated =
    draft.route && (hasHappened(reports, draft.seen ?? seq, moves) || (draft.after ?? queued) !== queued);
  useLayoutEffect(() => void (isOutdated && box.cover(null)), [isOutdated]);

  /** @param {Letter} letter */
  const post = (letter) => {
    if (!letter.held) {
      revise(`ordered.${seat}`, 0, (last) => Math.max(last, seq));
      if (box.typed().returned) box.keep({ ...box.typed(), returned: undefined });
      if (letter.step || !box.fleeting()?.text) box.cover(null);
    }
    outbox.send(letter);
  };

  /** @param {(text: string) => string} rewrite */
  const edit = (rewrite) => {
    const { text, seen, fleeting } = box.shown();
    const next = { text: rewrite(text), seen: (text ? seen : seq) ?? seq };
    setCleared("");
    // A change to what lies over a typed order must not wipe that out.
    if (fleeting && box.typed().text) return box.cover(next.text ? next : null);
    box.cover(null);
    box.keep(next);
  };

  /** The way starts where the last order ends, so none may be on its way, from any tab, while it is asked for. */
  const findUntried = async () => {
    for (let waited = 0; outbox.letters.length && waited < CONFIRMED_WITHIN_MS; waited += LOOK_EVERY_MS)
      await pause(LOOK_EVERY_MS);
    const endUnknown = () => new ApiError(0, { detail: t("gesture-end-unknown") });
    if (outbox.letters.length) throw endUnknown();
    let hasOrdered = false;
    const stopWatching = watch(`outbox.${seat}`, () => {
      hasOrdered = true;
    });
    // One attempt: a walk must not begin long after it was asked for.
    const answer = await request(`/api/games/${id}/notebook/untried`, { token }).finally(stopWatching);
    /** @type {import("../server/answers.js").Untried} */
    const way = await answer.json();
    // Another device's orders show only by their reports.
    if (hasOrdered || way.seq < newestSeq.current) throw endUnknown();
    return way;
  };

  return {
    draft,
    fault,
    covers: Boolean(draft.fleeting && box.typed().text),
    letters: outbox.letters,
    /** The last report that the player had when they last gave an order from this browser. */
    orderedAt: recall(`ordered.${seat}`, 0),
    write: (/** @type {string} */ text) => edit(() => text),
    writeStep: (/** @type {string} */ step) => edit((text) => listed([text, step])),
    eraseStep: () => edit((text) => text.slice(0, Math.max(0, text.lastIndexOf(",")))),
    /** What was last cleared away, until something else is written. */
    cleared,
    clear() {
      edit(() => "");
      if (!draft.fleeting) setCleared(draft.text);
    },

    /** @param {string} text the route to a tapped cell, or nothing when the notebook takes it back */
    propose(text) {
      // Until an earlier order is confirmed, nobody knows where a route would begin.
      if (text && !outbox.letters.length) box.cover({ text, seen: seq, route: true });
      else if (box.shown().route) box.cover(null);
    },

    /** @param {string} text @param {string} label @param {Letter["stops"]} [stops] */
    send: (text, label, stops) => post({ text, label, stops, seen: seq }),

    withdraw() {
      const letters = outbox.withdraw();
      if (letters.length) handBack(box, letters, t("turn-withdrawn", { count: letters.length }));
    },

    /** @param {string} text @param {boolean} held */
    takeStep(text, held) {
      if (!held) pressedAt.current = seq;
      else if (!takesPrograms(game)) return;
      if (!hasHappened(reports, pressedAt.current, halts)) post({ text, seen: seq, step: true, held });
    },

    /** @param {boolean} planning only puts the way in the box */
    async walkToUntried(planning) {
      if (seeking.current) return;
      seeking.current = true;
      try {
        const { text, seq: seen } = await findUntried();
        if (planning) box.cover({ text: (queued ? "+ " : "") + text, seen, route: true, after: queued });
        else post({ text, seen, step: true });
      } finally {
        seeking.current = false;
      }
    },

    async sendDraft(append = false) {
      const sent = box.shown();
      if (!sent.text.trim() || checking.current) return;
      checking.current = true;
      const put = sent.fleeting ? box.cover : box.keep;
      // While it is being read, another tab may send it, or a move may outdate it.
      const held = sent.fleeting ? box.fleeting : box.typed;
      try {
        const reading = await read(table, sent.text);
        if (reading.resign && !(await confirmResigning())) return;
        if (!held()?.text || (sent.route && held()?.text !== sent.text)) return;
        const adds = append && takesPrograms(game) && !reading.append && !sent.route;
        post({ text: (adds ? "+ " : "") + sent.text, seen: sent.seen ?? seq });
        if (held()?.text === sent.text) put(null);
      } catch (error) {
        const now = held();
        if (now) put({ ...now, returned: explain(error) });
        if (error instanceof ApiError && "start" in error.body)
          setFault({ text: sent.text, start: error.body.start, end: error.body.end });
      } finally {
        checking.current = false;
      }
    },
  };
}

/** @typedef {ReturnType<typeof useOrders>} Orders */
