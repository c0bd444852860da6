// What a person has played: their results, and their score against each friend.
import { t } from "../app/words.js";
import { kindOf } from "../game/titles.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { describeMoment } from "../ui/time.js";

const SHOWN_AT_FIRST = 5;
const SHOWN_MORE = 50;

/** @param {string} token @param {number} wanted @returns {Promise<import("../server/answers.js").OwnResults>} */
async function latestResults(token, wanted) {
  const found = { results: /** @type {any[]} */ ([]), more: true };
  while (found.more && found.results.length < wanted) {
    const { results, more } = await api(`/api/me/results?skip=${found.results.length}`, { token });
    found.results.push(...results);
    found.more = more;
  }
  return found;
}

/** @param {{title: string, problem?: string, children: import("../ui/html.js").Children}} props */
function Card({ title, problem, children }) {
  return html`<section class="card stack" aria-label=${title}>
    <h2>${title}</h2>
    ${problem ? html`<p class="note problem" role="alert">${problem}</p>` : children}
  </section>`;
}

/** `me` is loaded anew whenever there may be more to show. @typedef {{personKey: string, me: import("../server/answers.js").Me}} Props */

/** @param {Props} props */
export function MyResults({ personKey, me }) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const { value, problem } = useLoaded(() => latestResults(personKey, shown), [me, shown]);
  const results = value?.results ?? [];
  return html`<${Card} title=${t("me-results")} problem=${problem}>
    <p class="muted">${me.played ? me.tally_text : t("me-no-results")}</p>
    ${
      results.length > 0 &&
      html`<ul class="plain-list my-list">
      ${results.slice(0, shown).map(
        (result) => html`<li key=${result.id}>
          <a href=${`/g/${result.id}`}>${result.title || kindOf({ game: result.game, mode: result.kind })}</a>
          <span class="small muted">${describeMoment(result.at)}</span>
          <small>${result.text}</small>
        </li>`,
      )}
    </ul>`
    }
    ${(value?.more || results.length > shown) && html`<${Button} kind="quiet" onClick=${() => setShown(shown + SHOWN_MORE)}>${t("me-more")}<//>`}
  <//>`;
}

/** @param {Props} props */
export function MyFriends({ personKey, me }) {
  const { value, problem } = useLoaded(() => api("/api/me/friends", { token: personKey }), [me]);
  /** @type {import("../server/answers.js").Friend[]} */
  const friends = value?.friends ?? [];
  if (!friends.length && !problem) return null;
  return html`<${Card} title=${t("me-friends")} problem=${problem}>
    <ul class="plain-list my-list">${friends.map((friend) => html`<li>${friend.text}</li>`)}</ul>
  <//>`;
}
