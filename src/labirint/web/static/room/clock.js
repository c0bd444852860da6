// Time in a room, by the server's clock, so that every screen shows the same second.

import { t } from "../app/words.js";
import { classes, html, useEffect, useState } from "../ui/html.js";

/** @typedef {import("./live.js").Room} Room */

const HURRY_S = 30;

/** The seconds until a moment, negative after it. It draws again as each one passes. @param {Room} room @param {number} moment */
function useSecondsTo(room, moment) {
  const [, tick] = useState({});
  const left = moment - (Date.now() / 1000 - room.clockError);
  useEffect(() => {
    const timer = setTimeout(() => tick({}), 1000 * (left - Math.floor(left)) + 10);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left);
}

/** The time that is left; in a game with no limit, the time that has passed. @param {{room: Room}} props */
export function GameClock({ room }) {
  const { starts_at: start = 0, ends_at: end } = room.game ?? {};
  const left = useSecondsTo(room, end ?? start);
  const seconds = Math.max(0, end ? left : -left);
  return html`<span role="timer" class=${classes("room-clock", Boolean(end) && seconds <= HURRY_S && "room-hurry")}
    title=${t(end ? "room-time-left" : "room-time-passed")}>
    ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}
  </span>`;
}

/** @param {{room: Room}} props */
export function StartCount({ room }) {
  const left = useSecondsTo(room, room.game?.starts_at ?? 0);
  return html`<p class="room-count" role="timer"><span key=${Math.max(left, 0)}>${left > 0 ? left : "…"}</span></p>`;
}
