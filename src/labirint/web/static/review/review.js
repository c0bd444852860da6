// The review of the seat's own game: in words at the ending, and as marks on the replay's timeline.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { walksAlone } from "../games/traits.js";
import { api } from "../server/api.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

needWords("review");
needStyles("review/review.css");

/** @typedef {import("../server/answers.js").Moment} Moment @typedef {import("../game/live.js").Table} Table */

/** Nothing until the seat has finished, or if it never took a step. @param {Table} table */
export function useReview({ id, token, game: { you, status, level } }) {
  const hasFinished = you && you.seq > 1 && (status === "over" || you.left || you.outcome);
  const isDue = Boolean(token && hasFinished && !level?.awaits_answer);
  /** @returns {Promise<import("../server/answers.js").Review | null>} */
  const load = async () => (isDue ? api(`/api/games/${id}/review`, { token }) : null);
  return useLoaded(load, [id, token, isDue]);
}

/** @param {string} game @param {Moment} moment */
export const whenOf = (game, { round, last_round }) =>
  t(walksAlone(game) ? "review-at-step" : "review-at-round", {
    at: round === last_round ? round : `${round}–${last_round}`,
  });

/** Each moment leads to the replay, once that is open. @param {{table: Table}} props */
export function Review({ table }) {
  const { id, game } = table;
  const { value: review, problem } = useReview(table);
  if (!review) return problem ? html`<p class="small muted">${problem}</p>` : null;
  const isOpen = game.labyrinths[game.you?.labyrinth ?? 0].revealed;
  return html`<section class="review" aria-label=${t("review-title")}>
    <p><b>${t("review-title")}.</b> ${review.verdict}</p>
    ${
      review.moments.length > 0 &&
      html`<details>
        <summary>${t("review-moments", { count: review.moments.length })}</summary>
        <ol class="plain-list">
          ${review.moments.map(
            (moment) => html`<li>
              <${isOpen ? "a" : "b"} href=${isOpen ? `/g/${id}/replay?at=${moment.last_round}` : undefined}>${whenOf(game.game, moment)}<//>: ${moment.text}
            </li>`,
          )}
        </ol>
      </details>`
    }
  </section>`;
}

/** Numbered, in the order of play. A walk is shown at its end, with its trail behind. @param {{game: string, moments: Moment[], at: number, last: number, onPick: (moment: Moment) => void}} props */
export function MomentMarks({ game, moments, at, last, onPick }) {
  return html`<div class="moment-marks">
    ${moments.map((moment, index) => {
      // Each keeps room for the others, so that close ones do not hide one another.
      const share = Math.min(moment.last_round / Math.max(last, 1), 1);
      const left = `calc(${share} * (100% - ${moments.length} * var(--mark)) + ${index} * var(--mark))`;
      return html`<button type="button" style=${{ left }} aria-label=${`${whenOf(game, moment)}: ${moment.text}`}
        aria-pressed=${isDuring(moment, at)} onClick=${() => onPick(moment)}>?</button>`;
    })}
  </div>`;
}

/** @param {Moment} moment @param {number} at */
export const isDuring = ({ round, last_round }, at) => round <= at && at <= last_round;
