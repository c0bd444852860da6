// The visitor's own games, and the public ones.

import { language, t } from "../app/words.js";
import { someNames } from "../game/status.js";
import { kindOf, titleOf } from "../game/titles.js";
import { needPart, partOf } from "../games/parts.js";
import { api } from "../server/api.js";
import { forgetGame, myGame, myGames, watchGames } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useEffect, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { describeMoment, describeSpan } from "../ui/time.js";
import { Shelf, Tile } from "./tile.js";

/** @typedef {import("../server/answers.js").GameView} Game */
/** With no `game`, there is the `problem` that kept it from loading. @typedef {{id: string, opened: number, game?: Game, problem?: string, offersRematch?: boolean}} Entry */

const SHOWN_AT_FIRST = 6;
const REFRESH_MS = 30_000;

needPart("menu");

/** @param {Entry} entry */
function urgency({ game, offersRematch }) {
  if (offersRematch) return 2;
  if (!game || game.status === "over" || game.you?.left) return 0;
  return game.awaits_you ? 2 : 1;
}

/** Finished games do not change, so they are asked for once. A duel may yet get its rematch. @type {Map<string, Game>} */
const finished = new Map();

/** @param {string} id @param {string | undefined} token @returns {Promise<Game>} */
async function viewOf(id, token) {
  const key = `${id} ${language()}`;
  const game = finished.get(key) ?? (await api(`/api/games/${id}`, { token }));
  if (game.status === "over" && (game.mode !== "duel" || game.rematch)) finished.set(key, game);
  return game;
}

/** @param {Game} game */
async function offersRematch({ you, rematch }) {
  if (!you || !rematch || myGame(rematch)) return false;
  // It may have been played on another device, or removed.
  const next = await api(`/api/games/${rematch}`).catch(() => null);
  return Boolean(next) && next.status !== "over";
}

/** Those that wait for the visitor come first, then those that go on. @returns {Promise<Entry[]>} */
async function loadMine() {
  const entries = await Promise.all(
    myGames().map(({ id, opened, token, hostToken }) =>
      viewOf(id, token ?? hostToken).then(
        async (game) => ({ id, opened, game, offersRematch: await offersRematch(game) }),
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
    const stopWatching = watchGames(refresh);
    document.addEventListener("visibilitychange", refresh);
    window.addEventListener("online", refresh);
    return () => {
      clearInterval(timer);
      stopWatching();
      document.removeEventListener("visibilitychange", refresh);
      window.removeEventListener("online", refresh);
    };
  }, [reload]);
  return { entries: value, isAwaited: value.some((entry) => urgency(entry) === 2) };
}

/** Untitled games are told apart by who else plays. @param {Game} game */
function titleWithCompany(game) {
  const others = game.players.map(({ name }) => name).filter((name) => name !== game.you?.name);
  const isNamed = game.title || game.mode === "daily" || !others.length;
  return isNamed ? titleOf(game) : `${kindOf(game)} · ${someNames(others)}`;
}

/** @param {{entry: Entry}} props */
function MyGameTile({ entry }) {
  const { id, opened, game, problem } = entry;
  const title = game ? titleWithCompany(game) : t("home-unknown-game");
  const situation = entry.offersRematch ? t("home-rematch") : game ? game.situation_text : problem;
  const forget = async () => {
    const question = {
      title: t("home-forget-title"),
      text: t("home-forget-hint"),
      yes: t("home-forget-yes"),
      danger: true,
    };
    if (game?.status !== "over" && !(await ask(question))) return;
    forgetGame(id);
  };
  return html`<div class="tile-pair">
    <${Tile} href=${`/g/${id}`} icon=${game ? partOf(game.game, "menu").icon : "help"} title=${title} waiting=${urgency(entry) === 2}
      hint=${`${situation} · ${describeMoment(opened / 1000)}`} />
    <${Button} kind="quiet" icon="close" label=${t("home-forget", { title })} onClick=${forget} />
  </div>`;
}

/** @param {{entries: Entry[]}} props */
export function MyGames({ entries }) {
  const [all, setAll] = useState(false);
  if (!entries.length) return null;
  const shown = entries.filter((entry, index) => all || index < SHOWN_AT_FIRST || urgency(entry) === 2);
  return html`<${Shelf} title=${t("home-my-games")}>
    ${shown.map((entry) => html`<${MyGameTile} key=${entry.id} entry=${entry} />`)}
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
      return html`<${Tile} key=${game.id} href=${`/g/${game.id}`} icon=${partOf(game.game, "menu").icon} title=${titleOf(game)}
        hint=${facts.filter(Boolean).join(" · ")} />`;
    })}
    ${!games.length && html`<p class="muted">${t("home-no-public-games")}</p>`}
  <//>`;
}
