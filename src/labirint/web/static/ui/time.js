import { language } from "../app/words.js";
import { serverTime } from "../server/api.js";
import { html, useEffect, useState } from "./html.js";

/** Seconds in each, the largest first. */
export const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** In full, these would have to change their endings to suit the sentence. */
const ABBREVIATED = ["ru minutes", "ru seconds"];

/** Roughly, in the largest unit that there are two of, as text/spans.py says it. @param {number} seconds */
export function describeSpan(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= 2 * size) ?? ["seconds", 1];
  const unitDisplay = ABBREVIATED.includes(`${language()} ${unit}`) ? "short" : "long";
  const count = Math.max(0, Math.round(seconds / size));
  return count.toLocaleString(language(), { style: "unit", unit: unit.slice(0, -1), unitDisplay });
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
