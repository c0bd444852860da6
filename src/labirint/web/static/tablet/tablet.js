// A duel on one device. It has one address and adds nothing to the history or to "my games",
// so the only way to a draft or a seat is through the cover, and a labyrinth is forgotten once handed in.

import { needStyles } from "../app/assets.js";
import { address, useTitle } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { forgetDraft } from "../editor/drafts.js";
import { DuelDrawing } from "../editor/duel.js";
import { Results } from "../game/players.js";
import { screenGames } from "../games/traits.js";
import { Play } from "../play/play.js";
import { api } from "../server/api.js";
import { recall, revise, useWatched } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useEffect, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { useShared } from "../ui/shared.js";
import { Cover, STAGES } from "./cover.js";
import { RoundTheScreen } from "./screen.js";
import { TabletSetup } from "./setup.js";

needStyles("tablet/tablet.css");
needWords("tablet");

/** @typedef {import("./setup.js").Duel} Duel @typedef {{plan?: import("./setup.js").Plan, duel?: Duel, turn?: number}} Kept */

/** @param {string} id @param {number} seat */
const slotOf = (id, seat) => `tablet.${id}.${seat}`;

/** @param {{duel: Duel, onNext: () => void, onEnd: () => void}} props */
function Turn({ duel: { id, tokens }, onNext, onEnd }) {
  const { value: game, problem, reload } = useLoaded(() => api(`/api/games/${id}`), []);
  const [uncovered, uncover] = useState(/** @type {import("./cover.js").Stage | null} */ (null));
  const stage = STAGES.find(({ seat, task }) =>
    task === "draw" ? !game?.labyrinths[seat].commitment : game.players[seat].running,
  );
  // A tablet that was put down may be picked up by the other player.
  useEffect(() => {
    const cover = () => document.hidden && stage?.task === "draw" && uncover(null);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, [stage]);
  const quit = async () => {
    if (
      await ask({
        title: t("tablet-quit"),
        text: t("tablet-quit-about"),
        yes: t("tablet-quit-yes"),
        danger: true,
      })
    )
      onEnd();
  };
  if (!game) {
    return html`<${Loading} problem=${problem} reload=${reload} />
      ${problem && html`<${Button} kind="quiet" onClick=${quit}>${t("tablet-quit")}<//>`}`;
  }
  if (!stage || game.status === "over") return html`<${Ending} game=${game} onEnd=${onEnd} />`;
  const names = game.players.map((/** @type {{name: string}} */ player) => player.name);
  if (stage !== uncovered)
    return html`<${Cover} stage=${stage} names=${names} onLift=${() => uncover(stage)} onQuit=${quit} />`;
  const { seat, task } = stage;
  return html`<header class="row tight editor-head">
      <h1 class="grow">${t(`tablet-${task}`, { name: names[seat] })}</h1>
      <${Button} kind="quiet" icon="eye" onClick=${onNext}>${t("tablet-cover")}<//>
    </header>
    ${
      task === "draw"
        ? html`<${DuelDrawing} game=${game.game} id=${id} token=${tokens[seat]} terms=${game.terms.name} slot=${slotOf(id, seat)} isSecret onLocked=${onNext} onNotLocked=${() => uncover(null)} />`
        : html`<${Play} id=${id} token=${tokens[seat]} overlooked>
            <${Button} kind="primary" onClick=${onNext}>${t(stage === STAGES.at(-1) ? "tablet-to-result" : "tablet-pass")}<//>
          <//>`
    }`;
}

/** @param {{game: any, onEnd: () => void}} props */
function Ending({ game, onEnd }) {
  return html`<div class="page narrow">
    <h1>${game.winner ? t("replay-winner", { name: game.winner }) : t("tablet-tie")}</h1>
    <div class="card"><${Results} game=${game} /></div>
    <div class="editor-actions">
      <${Button} kind="primary" icon="swords" onClick=${onEnd}>${t("tablet-again")}<//>
      <${Button} icon="play" href=${`/g/${game.id}/replay`}>${t("tablet-replay")}<//>
    </div>
  </div>`;
}

/** @param {(now: Kept) => Kept} change */
const keep = (change) => void revise("tablet", /** @type {Kept} */ ({}), change);

function TabletDuel() {
  useWatched("tablet");
  useTitle(t("tablet-title"));
  const { plan, duel, turn } = recall("tablet", /** @type {Kept} */ ({}));
  /** A duel that another tab has begun meanwhile goes on. @param {Kept["plan"]} chosen @param {Duel} made */
  const begin = (chosen, made) => keep((now) => (now.duel ? now : { plan: chosen, duel: made }));
  if (!duel) return html`<${TabletSetup} last=${plan} onMade=${begin} />`;
  const end = () => {
    keep((now) => (now.duel?.id === duel.id ? { plan } : now));
    for (const seat of duel.tokens.keys()) forgetDraft(slotOf(duel.id, seat));
  };
  const next = () => keep((now) => ({ ...now, turn: (now.turn ?? 0) + 1 }));
  // A new key asks the server whose turn it is, and begins under the cover, in every tab.
  return html`<${Turn} key=${`${duel.id} ${turn}`} duel=${duel} onNext=${next} onEnd=${end} />`;
}

/** /tablet is a duel, and /tablet?game=NAME a game round one screen. */
export function TabletPage() {
  const game = useShared(address).searchParams.get("game") ?? "";
  return screenGames().includes(game)
    ? html`<${RoundTheScreen} key=${game} game=${game} />`
    : html`<${TabletDuel} />`;
}
