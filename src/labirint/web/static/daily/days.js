// What the daily's screens share.

import { needStyles } from "../app/assets.js";
import { language, needWords, t } from "../app/words.js";
import { api, serverTime } from "../server/api.js";
import { useMyKey, withKeyIfAny } from "../storage/person.js";
import { html, useEffect } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { Countdown } from "../ui/time.js";

needWords("daily");
needStyles("daily/daily.css");

/** @typedef {import("../server/answers.js").Days} Days */

const LEAST_WAIT_MS = 5000;

/** @returns {Promise<Days>} */
export const loadDays = (skip = 0) => withKeyIfAny((token) => api(`/api/daily/days?skip=${skip}`, { token }));

/** It loads again when the day turns, and when the player comes back to the tab. */
export function useDays() {
  const loaded = useLoaded(loadDays, [useMyKey()]);
  const { value, reload } = loaded;
  useEffect(() => {
    if (!value) return;
    const refresh = () => document.hidden || reload();
    const timer = setTimeout(refresh, Math.max(LEAST_WAIT_MS, (value.next_at - serverTime()) * 1000));
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [value]);
  return loaded;
}

/** A daily's date is the same all over the world. @param {string} date @param {Intl.DateTimeFormatOptions} [more] */
export const describeDate = (date, more) =>
  new Date(date).toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC", ...more });

/** By the player's own clock. @param {{at: number}} props */
export function NextOne({ at }) {
  const moment = new Date(at * 1000);
  const day = moment.toDateString() === new Date(serverTime() * 1000).toDateString() ? "today" : "tomorrow";
  const time = moment.toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" });
  return html`<p class="small muted">${t("daily-next", { day, time })} <${Countdown} until=${at} /></p>`;
}
