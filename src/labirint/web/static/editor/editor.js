// The editor's page: /editor?game=ring for a map of one's own, and /editor?duel=ID for a duel's.
import { api } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { Dialog } from "../kit/dialog.js";
import { Loading, useLoaded } from "../kit/loading.js";
import { address, navigate, useTitle } from "../kit/router.js";
import { myGame } from "../kit/seats.js";
import { useShared } from "../kit/shared.js";
import { recall, remember } from "../kit/storage.js";
import { Tabs } from "../kit/tabs.js";
import { html, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { SetupForm } from "../setup/setup.js";
import { DuelDrawing } from "./duel.js";
import { Workbench } from "./workbench.js";

const GAMES = ["treasure", "ring"];

/** @param {{game: string, map: string, terms: string, onClose: () => void}} props */
function Challenge({ game, map, terms, onClose }) {
  const kinds = game === "ring" ? ["ring"] : ["duel", "race"];
  const [kind, setKind] = useState(kinds[0]);
  const tabs = kinds.map((name) => ({ name, label: t(`editor-challenge-${name}`) }));
  return html`<${Dialog} title=${t(`editor-challenge-for-${game}`)} onClose=${onClose} wide>
    ${tabs.length > 1 && html`<${Tabs} tabs=${tabs} value=${kind} onChange=${setKind} />`}
    <${SetupForm} key=${kind} kind=${kind} map=${map} terms=${terms} />
  <//>`;
}

/** @param {{game: string}} props */
function OwnMap({ game }) {
  const [terms, setTerms] = useState(recall(`terms.${game}`, "standard"));
  const [offered, offer] = useState("");
  /** @param {string} chosen */
  const onTerms = (chosen) => {
    remember(`terms.${game}`, chosen);
    setTerms(chosen);
  };
  /** @param {import("./checking.js").Check | null} check */
  const actions = (check) =>
    html`<${Button} kind="primary" icon=${game === "ring" ? "people" : "swords"} disabled=${!check?.fits} onClick=${() => offer(check?.text ?? "")}>
      ${t(`editor-challenge-for-${game}`)}
    <//>`;
  const tabs = GAMES.map((name) => ({ name, label: t(`name-game-${name}`) }));
  return html`<header class="row tight editor-head">
      <h1 class="grow">${t("editor-title")}</h1>
      <${Tabs} tabs=${tabs} value=${game} onChange=${(/** @type {string} */ name) => navigate(`/editor?game=${name}`, { replace: true })} />
    </header>
    <${Workbench} slot=${game} game=${game} terms=${terms} onTerms=${onTerms} actions=${actions} />
    ${offered && html`<${Challenge} game=${game} map=${offered} terms=${terms} onClose=${() => offer("")} />`}`;
}

/** @param {{id: string}} props */
function DuelMap({ id }) {
  const token = myGame(id)?.token;
  const {
    value: game,
    problem,
    reload,
  } = useLoaded(() => api(`/api/games/${encodeURIComponent(id)}`, { token }), [id]);
  if (!game) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const mayDraw =
    game.mode === "duel" && game.status !== "over" && game.you && !game.labyrinths[game.you.seat].commitment;
  return html`<header class="row tight editor-head">
      <${Button} kind="quiet" icon="west" href=${`/g/${id}`} label=${t("replay-to-game")} />
      <h1 class="grow">${t("editor-duel-title")}</h1>
    </header>
    ${
      mayDraw
        ? html`<${DuelDrawing} id=${id} token=${token} terms=${game.terms.name} slot=${`duel.${id}`} onLocked=${() => navigate(`/g/${id}`, { replace: true })} />`
        : html`<div class="page narrow"><p class="note">${t(game.you ? "editor-duel-closed" : "editor-duel-no-seat")}</p></div>`
    }`;
}

export function EditorPage() {
  const query = useShared(address).searchParams;
  const duel = query.get("duel");
  const game = GAMES.find((name) => name === query.get("game")) ?? GAMES[0];
  useTitle(t("editor-title"));
  return duel ? html`<${DuelMap} key=${duel} id=${duel} />` : html`<${OwnMap} key=${game} game=${game} />`;
}
