// The editor's page: /editor?game=NAME for a map of one's own, and /editor?duel=ID for a duel's.

import { address, navigate, useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { useLiveGame } from "../game/live.js";
import { easiestFirst, sharedModes } from "../games/traits.js";
import { SetupForm } from "../setup/setup.js";
import { myGame } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { useShared } from "../ui/shared.js";
import { Tabs } from "../ui/tabs.js";
import { Countdown } from "../ui/time.js";
import { keptDraft } from "./drafts.js";
import { DuelDrawing } from "./duel.js";
import { Workbench } from "./workbench.js";

/** @typedef {{check: import("./checking.js").Check, terms: string}} Offered */

/** @param {string} game */
const hasDuels = (game) => sharedModes(game).includes("duel");

/** @param {string} game */
const callOf = (game) => t(hasDuels(game) ? "editor-challenge" : "editor-host");

/** @param {Offered & {game: string, onClose: () => void}} props */
function Challenge({ game, check, terms, onClose }) {
  const modes = sharedModes(game);
  const [mode, setMode] = useState(modes[0] ?? "solo");
  const tabs = modes.length > 1 && modes.map((name) => ({ name, label: t(`editor-challenge-${name}`) }));
  return html`<${Dialog} title=${callOf(game)} onClose=${onClose} wide>
    ${tabs && html`<${Tabs} tabs=${tabs} value=${mode} onChange=${setMode} />`}
    <${SetupForm} key=${mode} game=${game} mode=${mode} map=${check.text} mapOptions=${check.draft.rules} terms=${terms} />
  <//>`;
}

/** @param {{game: string}} props */
function OwnMap({ game }) {
  const [offered, offer] = useState(/** @type {Offered | null} */ (null));
  /** @param {import("./checking.js").Check | null} check @param {string} terms */
  const actions = (check, terms) =>
    html`<${Button} kind="primary" icon=${hasDuels(game) ? "swords" : "people"} disabled=${!check?.fits} onClick=${() => offer(check && { check, terms })}>
      ${callOf(game)}
    <//>`;
  const tabs = easiestFirst().map((name) => ({ name, label: t(`name-game-${name}`) }));
  return html`<header class="row tight editor-head">
      <h1 class="grow">${t("editor-title")}</h1>
      <${Tabs} tabs=${tabs} value=${game} onChange=${(/** @type {string} */ name) => navigate(`/editor?game=${name}`, { replace: true })} />
    </header>
    <${Workbench} slot=${game} game=${game} actions=${actions} />
    ${offered && html`<${Challenge} game=${game} ...${offered} onClose=${() => offer(null)} />`}`;
}

/** @param {{id: string, children?: import("../ui/html.js").Children}} props */
function DuelHead({ id, children }) {
  return html`<header class="row tight editor-head">
    <${Button} kind="quiet" icon="west" href=${`/g/${id}`} label=${t("replay-to-game")} />
    <h1 class="grow">${t("editor-duel-title")}</h1>
    ${children}
  </header>`;
}

/** @param {{id: string, note: string}} props */
function NothingToDraw({ id, note }) {
  return html`<${DuelHead} id=${id} /><div class="page narrow"><p class="note">${note}</p></div>`;
}

/** It follows the game, since the rival's coming starts the clock. @param {{id: string, token: string}} props */
function DuelMap({ id, token }) {
  const { game, problem, reload } = useLiveGame(id, token);
  if (!game?.you) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const { seat, deadline_at: deadline } = game.you;
  const slot = `duel.${id}`;
  const mayDraw = game.mode === "duel" && game.status !== "over" && !game.labyrinths[seat].commitment;
  if (!mayDraw && !keptDraft(slot))
    return html`<${NothingToDraw} id=${id} note=${t("editor-duel-closed")} />`;
  return html`<${DuelHead} id=${id}>
      ${mayDraw && deadline && html`<p class="small editor-deadline">${t("editor-time-left")} <${Countdown} until=${deadline} /></p>`}
    <//>
    <${DuelDrawing} game=${game.game} id=${id} token=${token} terms=${game.terms?.name} slot=${slot} isClosed=${!mayDraw}
      onLocked=${() => address.value.searchParams.get("duel") === id && navigate(`/g/${id}`, { replace: true })} />`;
}

export function EditorPage() {
  const query = useShared(address).searchParams;
  const duel = query.get("duel");
  const game = easiestFirst().find((name) => name === query.get("game")) ?? easiestFirst()[0];
  useTitle(t("editor-title"));
  if (!duel) return html`<${OwnMap} key=${game} game=${game} />`;
  const token = myGame(duel)?.token;
  return token
    ? html`<${DuelMap} key=${duel} id=${duel} token=${token} />`
    : html`<${NothingToDraw} id=${duel} note=${t("editor-duel-no-seat")} />`;
}
