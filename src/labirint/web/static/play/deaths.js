// A death must not be missed, however many quiet rounds have followed it.
import { partOf } from "../games/parts.js";
import { api } from "../server/api.js";
import { useEffect, useRef, useState } from "../ui/html.js";

/** @typedef {import("../server/answers.js").SeatReport} Report */

const MOST_READ_BACK = 10_000;

/** @param {string} game @param {Report} report */
export const tellsOfDeath = (game, { events }) =>
  events.some(({ type }) => partOf(game, "play").deaths.includes(type));

/**
 * The rounds in which the player died after the report `since`, also in reports that the page does not hold.
 * @param {import("../game/live.js").Table} table @param {Report[]} reports @param {number} since
 */
export function useDeaths({ id, token, game }, reports, since) {
  const isDeath = (/** @type {Report} */ report) => tellsOfDeath(game.game, report);
  const [found, setFound] = useState(/** @type {Report[]} */ ([]));
  const readTo = useRef(0);
  const last = reports.at(-1)?.seq ?? 0;
  const note = (/** @type {Report[]} */ told) =>
    told.some(isDeath) && setFound((now) => [...now, ...told.filter(isDeath)]);
  useEffect(() => {
    let after = Math.max(readTo.current, since, last - MOST_READ_BACK);
    readTo.current = last;
    note(reports.filter(({ seq }) => seq > after));
    const readGap = async () => {
      while (after + 1 < reports[0]?.seq) {
        const page = await api(`/api/games/${id}/reports?after=${after}`, { token });
        note(page.reports);
        after = page.reports.at(-1)?.seq ?? last;
      }
    };
    readGap().catch(() => {
      readTo.current = after;
    });
  }, [last]);
  const deaths = [...found, ...reports.filter(isDeath)].filter(({ seq }) => seq > since);
  return [...new Set(deaths.map(({ round }) => round))];
}
