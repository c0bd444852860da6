// The replay's page, and the same view live for a referee or a labyrinth's author.

import { address, useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { useLiveGame } from "../game/live.js";
import { titleOf } from "../game/titles.js";
import { useReview } from "../review/review.js";
import { api } from "../server/api.js";
import { myGame } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { Tabs } from "../ui/tabs.js";
import { Theatre } from "./theatre.js";

/**
 * @typedef {import("../server/answers.js").GameView} View
 * @typedef {{id: string, token?: string, labyrinth?: number, takesFocus?: boolean, startAt?: number}} LiveProps
 */

/** Which to offer; the server decides for itself. @param {View} game */
function inSight({ labyrinths, you, host, organiser }) {
  const isReferee = host && organiser === "referee";
  return labyrinths.flatMap(({ author, commitment, revealed }, number) =>
    commitment && (revealed || isReferee || (you && author === you.name)) ? [number] : [],
  );
}

/** @param {LiveProps & {game: View}} props */
function Labyrinths({ id, token, game, labyrinth, takesFocus, startAt }) {
  const [chosen, choose] = useState(game.you?.labyrinth ?? 0);
  const { value: review } = useReview({ id, token, game });
  const offered = inSight(game).filter((number) => (labyrinth ?? number) === number);
  if (!offered.length) return html`<div class="page narrow"><p class="note">${t("replay-secret")}</p></div>`;
  const shown = offered.includes(chosen) ? chosen : offered[0];
  const tabs = offered.map((number) => ({
    name: String(number),
    label: t("replay-labyrinth-of", { name: game.labyrinths[number].author ?? "" }),
  }));
  return html`<div class="replay-choice">
    ${tabs.length > 1 && html`<${Tabs} tabs=${tabs} value=${String(shown)} onChange=${(/** @type {string} */ name) => choose(Number(name))} />`}
    <${Theatre} key=${shown} id=${id} token=${token} labyrinth=${shown} pulse=${`${game.watched} ${game.notice_count}`} takesFocus=${takesFocus}
      startAt=${startAt} own=${game.you?.labyrinth === shown ? { seat: game.you.seat, moments: review?.moments ?? [] } : undefined} />
  </div>`;
}

/** @param {LiveProps & {token: string}} props */
function Followed(props) {
  const { game, problem, reload } = useLiveGame(props.id, props.token);
  return game && !problem
    ? html`<${Labyrinths} ...${props} game=${game} />`
    : html`<${Loading} problem=${problem} reload=${reload} />`;
}

/** It fills its parent. Given a token and not the `game`'s view, it follows the game by itself. @param {LiveProps & {game?: View}} props */
export function LiveView(props) {
  return html`<${props.game ? Labyrinths : Followed} ...${props} />`;
}

/** @param {{id: string}} props */
export function ReplayPage({ id }) {
  const { value: game, problem, reload } = useLoaded(() => api(`/api/games/${id}`), [id]);
  const title = game ? t("replay-title", { title: titleOf(game) }) : "";
  useTitle(title);
  if (!game) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const { token, hostToken } = myGame(id) ?? {};
  const startAt = Number(address.value.searchParams.get("at")) || undefined;
  const pass = (game.organiser === "referee" && hostToken) || token;
  return html`<div class="replay-page">
    <header class="row">
      <${Button} kind="quiet" icon="west" href=${`/g/${id}`} label=${t("replay-to-game")} />
      <div class="grow replay-heading">
        <h1>${title}</h1>
        ${game.winner && html`<p class="small">${t("replay-winner", { name: game.winner })}</p>`}
      </div>
    </header>
    <${LiveView} id=${id} token=${pass} game=${pass ? undefined : game} takesFocus startAt=${startAt} />
  </div>`;
}
