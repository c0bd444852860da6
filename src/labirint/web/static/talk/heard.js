// What has been said at a table or in a room, put together from the server's pages.

/**
 * @typedef {import("../server/answers.js").Message} Message
 * @typedef {import("../server/answers.js").Messages} Page
 * @typedef {{messages: Message[], rules: import("../server/answers.js").TalkRules}} Heard
 */

const KEPT = 300;

/** The cursor to begin with: so many of the last messages. */
export const LATEST = -100;

/** @param {Heard | undefined} heard */
export const lastHeard = (heard) => heard?.messages.at(-1)?.seq ?? LATEST;

/** Pages may overlap, and come out of order. @param {Heard | undefined} heard @param {Page[]} pages @returns {Heard | undefined} */
export function withPages(heard, pages) {
  const rules = pages.at(-1)?.talk;
  if (!rules) return heard;
  const all = [...(heard?.messages ?? []), ...pages.flatMap(({ messages }) => messages)];
  const once = [...new Map(all.map((message) => [message.seq, message])).values()];
  return { messages: once.sort((one, other) => one.seq - other.seq).slice(-KEPT), rules };
}

/** @param {import("../server/stream.js").StreamEvent[]} events @returns {Page[]} */
export const talkIn = (events) => events.filter(({ type }) => type === "talk").map(({ data }) => data);
