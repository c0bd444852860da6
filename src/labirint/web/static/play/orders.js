// The order that is being written, how the server reads it, and sending it.
import { ApiError, api, explain } from "../kit/api.js";
import { ask } from "../kit/dialog.js";
import { forget, recall, remember } from "../kit/storage.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../kit/ui.js";
import { language, t } from "../kit/words.js";
import { Outbox, wording } from "./outbox.js";

/** @typedef {import("../game/types.js").Report} Report */
/** @typedef {import("../game/types.js").Reading} Reading */

/**
 * `seen` is the last report that the player had when they began it. `returned` says why it came back unplayed.
 * A `fleeting` one was not typed, and holds only until the next step.
 * @typedef {{text: string, seen?: number, returned?: string, fleeting?: boolean}} Draft
 */

const READ_AFTER_MS = 200;
/** A key that is still held stops repeating at these, so that nobody spends turns on a wall. */
const HALTS = ["wall", "refused", "died", "carried", "hurt"];

/** @param {string} game @param {string} text @returns {Promise<Reading>} */
const read = (game, text) => api("/api/orders/read", { body: { game, text } });

/** The last answer stays while the next is on its way. @param {string} game @param {string} text */
export function useReading(game, text) {
  const [answer, setAnswer] = useState(/** @type {{reading?: Reading, problem?: string}} */ ({}));
  useEffect(() => {
    if (!text.trim()) return setAnswer({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const next = await read(game, text).then(
        (reading) => ({ reading }),
        (error) => ({ problem: explain(error) }),
      );
      if (wanted) setAnswer(next);
    }, READ_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, language()]);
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

/** A long program is not lost to a reload. @param {string} name */
function useKeptDraft(name) {
  const [draft, setDraft] = useState(() => recall(name, /** @type {Draft} */ ({ text: "" })));
  useLayoutEffect(() => {
    if (draft.text && !draft.fleeting) remember(name, { text: draft.text, seen: draft.seen });
    else forget(name);
  }, [draft]);
  return /** @type {const} */ ([draft, setDraft]);
}

/** @param {import("../game/types.js").Table & {token: string}} table @param {Report[]} reports */
export function useOrders({ id, token, game: { game, you } }, reports) {
  const seq = reports.at(-1)?.seq ?? 0;
  const [draft, setDraft] = useKeptDraft(`order.${id}.${you?.seat}`);
  const [orderedAt, setOrderedAt] = useState(seq);
  const pressedAt = useRef(seq);
  const checking = useRef(false);

  const outbox = useMemo(
    () =>
      new Outbox(id, token, (letters, error) => {
        const meant = letters.filter(({ held }) => !held).map(wording);
        const isStale = error instanceof ApiError && error.body.code === "table-moved-since";
        if (!meant.length && isStale) return;
        const returned = explain(error);
        const fleeting = letters.every(({ step }) => step);
        // Steps are not put in front of what the player is typing meanwhile.
        setDraft((now) =>
          fleeting && now.text
            ? { ...now, returned }
            : { text: listed([...meant, now.text]), returned, fleeting },
        );
      }),
    [id, token],
  );
  useEffect(() => () => outbox.close(), [outbox]);

  /** @param {import("./outbox.js").Letter} letter */
  const post = (letter) => {
    if (!letter.held) setOrderedAt(seq);
    outbox.send(letter);
  };

  /** @param {(text: string) => string} rewrite */
  const edit = (rewrite) =>
    setDraft(({ text, seen }) => ({ text: rewrite(text), seen: (text ? seen : seq) ?? seq }));

  return {
    draft,
    orderedAt,
    write: (/** @type {string} */ text) => edit(() => text),
    /** A tap on the notebook must not wipe out what was typed. */
    propose(/** @type {string} */ text) {
      setDraft((now) => (now.text && !now.fleeting ? now : { text, seen: seq, fleeting: true }));
    },
    writeStep: (/** @type {string} */ step) => edit((text) => listed([text, step])),
    eraseStep: () => edit((text) => text.slice(0, Math.max(0, text.lastIndexOf(",")))),
    send: (/** @type {string} */ text) => post({ text, seen: seq }),

    /** @param {string} text @param {boolean} held */
    takeStep(text, held) {
      if (!held) pressedAt.current = seq;
      const since = reports.filter((report) => report.seq > pressedAt.current);
      if (since.some(({ events }) => events.some(({ type }) => HALTS.includes(type)))) return;
      if (draft.fleeting) setDraft({ text: "" });
      post({ text, seen: seq, step: true, held });
    },

    async sendDraft(append = false) {
      if (!draft.text.trim() || checking.current) return;
      checking.current = true;
      try {
        const reading = await read(game, draft.text);
        if (reading.resign && !(await confirmResigning())) return;
        setDraft((now) => (now.text === draft.text ? { text: "" } : now));
        post({ text: (append && !reading.append ? "+ " : "") + draft.text, seen: draft.seen ?? seq });
      } catch (error) {
        setDraft((now) => ({ ...now, returned: explain(error) }));
      } finally {
        checking.current = false;
      }
    },
  };
}

/** @typedef {ReturnType<typeof useOrders>} Orders */
