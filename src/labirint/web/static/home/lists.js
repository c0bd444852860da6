// The visitor's own games, and the public ones.
import { situationOf, someNames } from "../game/status.js";
import { kindOf, titleOf, waitsForMe } from "../game/titles.js";
import { api } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { ask } from "../kit/dialog.js";
import { useLoaded } from "../kit/loading.js";
import { forgetGame, myGame, myGames } from "../kit/seats.js";
import { describeMoment, describeSpan } from "../kit/time.js";
import { html, useEffect, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { Shelf, Tile } from "./tile.js";

/** @typedef {import("../game/types.js").Game} Game */
/** With no `game`, there is the `problem` that kept it from loading. @typedef {{id: string, opened: number, game?: Game, problem?: string}} Entry */

const SHOWN_AT_FIRST = 6;
const REFRESH_MS = 30_000;

/** @type {Record<string, string>} */
const ICONS = { ring: "ring", treasure: "chest" };

/** @param {Entry} entry */
function urgency({ game }) {
  if (!game || game.status === "over" || game.you?.left) return 0;
  return waitsForMe(game) ? 2 : 1;
}

/** Finished games do not change, so they are asked for once. @type {Map<string, Game>} */
const finished = new Map();

/** @param {string} id @param {string | undefined} token @returns {Promise<Game>} */
async function viewOf(id, token) {
  const game = finished.get(id) ?? (await api(`/api/games/${id}`, { token }));
  if (game.status === "over") finished.set(id, game);
  return game;
}

/** Those that wait for the visitor come first, then those that go on. @returns {Promise<Entry[]>} */
async function loadMine() {
  const entries = await Promise.all(
    myGames().map(({ id, opened, token, hostToken }) =>
      viewOf(id, token ?? hostToken).then(
        (game) => ({ id, opened, game }),
        (error) => ({ id, opened, problem: error.message }),
      ),
    ),
  );
  return entries.sort((one, other) => urgency(other) - urgency(one));
}

export function useMyGames() {
  const { value = [], reload } = useLoaded(loadMine, []);
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [reload]);
  return { entries: value, reload };
}

/** Untitled games are told apart by who else plays. @param {Game} game */
function titleWithCompany(game) {
  const others = game.players.map(({ name }) => name).filter((name) => name !== game.you?.name);
  const isNamed = game.title || game.mode === "daily" || !others.length;
  return isNamed ? titleOf(game) : `${kindOf(game)} · ${someNames(others)}`;
}

/** @param {{entry: Entry, onForgotten: () => void}} props */
function MyGameTile({ entry, onForgotten }) {
  const { id, opened, game, problem } = entry;
  const title = game ? titleWithCompany(game) : t("home-unknown-game");
  const forget = async () => {
    const question = {
      title: t("home-forget-title"),
      text: t("home-forget-hint"),
      yes: t("home-forget-yes"),
      danger: true,
    };
    if (game?.status !== "over" && !(await ask(question))) return;
    forgetGame(id);
    onForgotten();
  };
  return html`<div class="tile-pair">
    <${Tile} href=${`/g/${id}`} icon=${game ? ICONS[game.game] : "help"} title=${title} waiting=${urgency(entry) === 2}
      hint=${`${game ? situationOf(game) : problem} · ${describeMoment(opened / 1000)}`} />
    <${Button} kind="quiet" icon="close" label=${t("home-forget", { title })} onClick=${forget} />
  </div>`;
}

/** @param {{entries: Entry[], reload: () => void}} props */
export function MyGames({ entries, reload }) {
  const [all, setAll] = useState(false);
  if (!entries.length) return null;
  const shown = entries.filter((entry, index) => all || index < SHOWN_AT_FIRST || urgency(entry) === 2);
  return html`<${Shelf} title=${t("home-my-games")}>
    ${shown.map((entry) => html`<${MyGameTile} key=${entry.id} entry=${entry} onForgotten=${reload} />`)}
    ${
      shown.length < entries.length &&
      html`<${Button} kind="quiet" onClick=${() => setAll(true)}>${t("home-show-all", { count: entries.length })}<//>`
    }
  <//>`;
}

export function PublicGames() {
  const { value } = useLoaded(() => api("/api/games"), []);
  /** @type {(Game & {id: string})[]} */
  const games = (value?.games ?? []).filter((/** @type {{id: string}} */ { id }) => !myGame(id));
  if (!value) return null;
  return html`<${Shelf} title=${t("home-public-games")}>
    ${games.map((game) => {
      const pace = game.pace && t("home-deadline", { span: describeSpan(game.pace.round_deadline_s) });
      const facts = [game.title && kindOf(game), t("home-players", { count: game.player_count }), pace];
      return html`<${Tile} key=${game.id} href=${`/g/${game.id}`} icon=${ICONS[game.game]} title=${titleOf(game)}
        hint=${facts.filter(Boolean).join(" · ")} />`;
    })}
    ${!games.length && html`<p class="muted">${t("home-no-public-games")}</p>`}
  <//>`;
}
