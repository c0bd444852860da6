import { language, t } from "../app/words.js";
import { serverTime } from "../server/api.js";
import { html, useEffect, useState } from "./html.js";

/** Seconds in each, the largest first. */
export const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** Rounded to the largest unit of which there are at least two, or exactly one. @param {number} seconds */
export function describeSpan(seconds) {
  const fitting = Object.entries(UNITS).find(([, size]) => seconds >= 2 * size || seconds === size);
  const [unit, size] = fitting ?? ["seconds", 1];
  return t(`page-${unit}`, { count: Math.max(0, Math.round(seconds / size)) });
}

/** @param {number} at in seconds */
export function describeMoment(at) {
  const today = new Date(at * 1000).toDateString() === new Date().toDateString();
  const day = today ? {} : /** @type {const} */ ({ day: "numeric", month: "short" });
  return new Date(at * 1000).toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param {{until: number}} props */
export function Countdown({ until }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 1000);
    return () => clearInterval(timer);
  }, []);
  return html`<span role="timer" title=${describeMoment(until)}>${describeSpan(until - serverTime())}</span>`;
}
