// A game round one screen. Each player names their cell behind a cover, and after that the screen is the mover's.

import { useTitle } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { useLiveGame } from "../game/live.js";
import { Play } from "../play/play.js";
import { recall, revise, useWatched } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useEffect, useRef, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Loading } from "../ui/loading.js";
import { CompanySetup } from "./company.js";

needWords("screen");

/** @typedef {import("./company.js").Party} Party @typedef {{plan?: import("./company.js").Plan, party?: Party}} Kept */

/** @param {{name: string, onLift: () => void, children: import("../ui/html.js").Children}} props */
function StartCover({ name, onLift, children }) {
  return html`<div class="page narrow tablet-cover">
    <${Icon} name="eye" class="tablet-emblem" />
    <h1>${t("screen-chooses", { name })}</h1>
    <p>${t("screen-chooses-about")}</p>
    <${Button} kind="primary" class="tablet-lift" onClick=${onLift}>${t("tablet-lift", { name })}<//>
    ${children}
  </div>`;
}

/** @param {{party: Party, onEnd: () => void}} props */
function Sitting({ party: { id, tokens }, onEnd }) {
  const { game, problem, reload } = useLiveGame(id, tokens[0]);
  const [uncovered, uncover] = useState("");
  // While bots move, the screen stays with whoever had it.
  const holder = useRef(0);
  useEffect(() => {
    const cover = () => uncover("");
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  const question = {
    title: t("screen-quit"),
    text: t("screen-quit-about"),
    yes: t("tablet-quit-yes"),
    danger: true,
  };
  const quit = html`<${Button} kind="quiet" onClick=${async () => (await ask(question)) && onEnd()}>${t("screen-quit")}<//>`;
  if (!game) return html`<${Loading} problem=${problem} reload=${reload} />${problem && quit}`;

  const people = game.players.filter(({ bot }) => !bot).map(({ name }) => name);
  const awaited = people.findIndex((name) => game.waiting_for?.includes(name));
  if (awaited >= 0) holder.current = awaited;
  if (game.winner && people.includes(game.winner)) holder.current = people.indexOf(game.winner);
  const [name, token] = [people[holder.current], tokens[holder.current]];
  if (game.status === "waiting" && uncovered !== name)
    return html`<${StartCover} name=${name} onLift=${() => uncover(name)}>${quit}<//>`;
  return html`<header class="row tight screen-head">
      <h1 class="grow">${game.winner ? t("screen-winner", { name: game.winner }) : t(game.status === "over" ? "tablet-tie" : "screen-holder", { name })}</h1>
      ${game.status !== "over" && quit}
    </header>
    <${Play} key=${token} id=${id} token=${token} overlooked>
      ${
        game.status === "over" &&
        html`<${Button} kind="primary" onClick=${onEnd}>${t("tablet-again")}<//>
          <${Button} icon="play" href=${`/g/${id}/replay`}>${t("tablet-replay")}<//>`
      }
    <//>`;
}

/** @param {{game: string}} props */
export function RoundTheScreen({ game }) {
  const slot = `screen.${game}`;
  useWatched(slot);
  useTitle(t("screen-title", { name: t(`name-game-${game}`) }));
  const { plan, party } = recall(slot, /** @type {Kept} */ ({}));
  /** @param {(now: Kept) => Kept} change */
  const keep = (change) => void revise(slot, /** @type {Kept} */ ({}), change);
  /** A game that another tab has begun meanwhile goes on. @param {Kept["plan"]} chosen @param {Party} made */
  const begin = (chosen, made) => keep((now) => (now.party ? now : { plan: chosen, party: made }));
  if (!party) return html`<${CompanySetup} game=${game} last=${plan} onMade=${begin} />`;
  return html`<${Sitting} key=${party.id} party=${party} onEnd=${() => keep((now) => (now.party?.id === party.id ? { plan } : now))} />`;
}
