// Server-sent events by fetch, since EventSource cannot send a token.
import { isRefusal, newKey, request } from "./api.js";

const LONGEST_DELAY_MS = 8000;
/** The server pings more often than this, so a longer silence is a dead connection. */
const SILENCE_MS = 45_000;
/** One ping is overdue, so something may be holding the stream back. */
const LULL_MS = 17_000;
/** A browser opens only six connections to one server, so tabs further back than this look in now and then. */
const TABS_LISTENING = 3;
const LOOK_IN_EVERY_MS = 20_000;
const LOOK_IN_FOR_MS = 1000;

/** @typedef {{type: string, data: any}} StreamEvent */

/**
 * @typedef {object} Following
 * @property {string} [token]
 * @property {() => number} [after] the last id seen, asked for at each reconnection
 * @property {(events: StreamEvent[]) => void} onEvents all that came in one piece
 * @property {(connected: boolean) => void} [onConnection]
 * @property {() => void} [onLull] nothing can be expected of the stream until its next events
 * @property {(error: import("./api.js").ApiError) => void} [onRefusal] the server will not give this stream; following ends
 */

/** @param {string} block @returns {StreamEvent[]} */
function readEvent(block) {
  const lines = block.split("\n");
  const field = (/** @type {string} */ name) =>
    lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1).trim());
  const data = field("data");
  return data.length ? [{ type: field("event")[0] ?? "message", data: JSON.parse(data.join("\n")) }] : [];
}

/** @param {string} path @param {Following} following @param {AbortController} connection @param {() => void} onOpen */
async function listen(path, { token, after, onEvents, onLull }, connection, onOpen) {
  const watch = () => [
    setTimeout(() => onLull?.(), LULL_MS),
    setTimeout(() => connection.abort(), SILENCE_MS),
  ];
  let watchdogs = watch();
  try {
    const headers = after && { "Last-Event-ID": String(after()) };
    const { body } = await request(path, { token, headers, signal: connection.signal });
    if (!body) return;
    onOpen();
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      watchdogs.forEach(clearTimeout);
      watchdogs = watch();
      const blocks = (unfinished + piece.value).replaceAll("\r", "").split("\n\n");
      unfinished = blocks.pop() ?? "";
      const events = blocks.flatMap(readEvent);
      if (events.length) onEvents(events);
    }
  } finally {
    watchdogs.forEach(clearTimeout);
    onLull?.();
  }
}

/**
 * Follows a stream through breaks and a sleeping phone.
 * @param {string} path @param {Following} following @returns {() => void} stops following
 */
export function follow(path, following) {
  const life = new AbortController();
  let connection = new AbortController();
  let wake = () => {};
  let delay = 0;

  const tabs = new BroadcastChannel("labirint.streams");
  const me = newKey();
  const newerTabs = new Set();
  const isFarBack = () => document.hidden && newerTabs.size >= TABS_LISTENING;
  tabs.onmessage = ({ data }) => {
    newerTabs.add(data);
    if (isFarBack()) connection.abort();
  };
  tabs.postMessage(me);

  // A phone that slept keeps a socket that looks open and is not.
  const reconnect = () => {
    if (document.hidden) return;
    newerTabs.clear();
    tabs.postMessage(me);
    delay = 0;
    connection.abort();
    wake();
  };
  document.addEventListener("visibilitychange", reconnect, { signal: life.signal });
  window.addEventListener("online", reconnect, { signal: life.signal });

  const opened = () => {
    delay = 250;
    following.onConnection?.(true);
    if (isFarBack()) setTimeout(connection.abort.bind(connection), LOOK_IN_FOR_MS);
  };

  (async () => {
    while (!life.signal.aborted) {
      connection = new AbortController();
      try {
        await listen(path, following, connection, opened);
      } catch (error) {
        if (isRefusal(error)) {
          life.abort();
          following.onRefusal?.(error);
        }
      }
      if (life.signal.aborted) return;
      if (delay > 250) following.onConnection?.(false);
      await new Promise((resolve) => {
        wake = () => resolve(null);
        setTimeout(resolve, isFarBack() ? LOOK_IN_EVERY_MS : delay);
      });
      delay = Math.min(LONGEST_DELAY_MS, Math.max(500, delay * 2));
    }
  })();

  return () => {
    life.abort();
    connection.abort();
    tabs.close();
  };
}
