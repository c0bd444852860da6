// The visitor's own games, and the public ones.

import { language, needWords, t } from "../app/words.js";
import { someNames } from "../game/status.js";
import { kindOf, titleOf } from "../game/titles.js";
import { needPart, partOf } from "../games/parts.js";
import { gamesOfKey } from "../me/games.js";
import { api, isRefusal, serverTime } from "../server/api.js";
import { catchUpQuietly, myKey, useMyKey, withKeyIfAny } from "../storage/person.js";
import { forgetGame, forgottenGames, myGame, myGames, watchGames } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useEffect, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { describeMoment, describeSpan, UNITS } from "../ui/time.js";
import { Shelf, Tile } from "./tile.js";

/** @typedef {import("../server/answers.js").GameView} Game */
/** With no `game` or `room`, there is the `problem` that kept it from loading. @typedef {{id: string, opened: number, game?: Game, problem?: string, offersRematch?: boolean, room?: import("../server/answers.js").OwnRoom}} Entry */

const SHOWN_AT_FIRST = 6;
const REFRESH_MS = 30_000;

needPart("menu");
needWords("me");

/** @param {Entry} entry */
function urgency({ game, offersRematch, room }) {
  if (offersRematch) return 2;
  if (room) return Number(serverTime() - room.updated_at < UNITS.days);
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

/** What the person's key has. The browser's own seats are listed even if that cannot be had. */
function loadByKey() {
  const nothing = { key: undefined, games: [], rooms: [] };
  return withKeyIfAny(async (key) => (key ? { key, ...(await gamesOfKey(key)) } : nothing)).catch(
    () => nothing,
  );
}

/** @param {string} id @param {number} opened @param {() => Promise<Game>} view @returns {Promise<Entry>} */
function entryOf(id, opened, view) {
  return view().then(
    async (game) => ({ id, opened, game, offersRematch: await offersRematch(game) }),
    (error) => ({ id, opened, problem: error.message }),
  );
}

/** Those that wait for the visitor come first, then those that go on. @returns {Promise<Entry[]>} */
async function loadMine() {
  catchUpQuietly();
  const byKey = loadByKey();
  const held = myGames().map(({ id, opened, token, hostToken }) =>
    entryOf(id, opened, () =>
      viewOf(id, token ?? hostToken).catch(async (error) => {
        // The token may have ended with a replaced key.
        const { key, games } = await byKey;
        return isRefusal(error) && games.some((game) => game.id === id)
          ? viewOf(id, key)
          : Promise.reject(error);
      }),
    ),
  );
  const { key, games, rooms } = await byKey;
  const forgotten = forgottenGames();
  const others = games
    .filter(({ id, room }) => !room && !myGame(id) && !forgotten.includes(id))
    .map(({ id, updated_at }) => entryOf(id, updated_at * 1000, () => viewOf(id, key)));
  const entries = [
    ...(await Promise.all([...held, ...others])),
    ...rooms
      .filter(({ id }) => !forgotten.includes(id))
      .map((room) => ({ id: room.id, opened: room.updated_at * 1000, room })),
  ];
  return entries.sort((one, other) => urgency(other) - urgency(one) || other.opened - one.opened);
}

export function useMyGames() {
  const key = useMyKey();
  const { value, problem, reload } = useLoaded(loadMine, [key]);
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
  const entries = value ?? [];
  const isLoading = Boolean(!value && !problem && (key || myGames().length));
  return { entries, isLoading, isAwaited: entries.some((entry) => urgency(entry) === 2) };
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

/** @param {{entry: Entry}} props */
function MyRoomTile({ entry: { id, opened, room } }) {
  const title = room?.title || t("me-room");
  return html`<div class="tile-pair">
    <${Tile} href=${`/r/${id}`} icon="people" title=${title} hint=${describeMoment(opened / 1000)} />
    <${Button} kind="quiet" icon="close" label=${t("home-forget", { title })} onClick=${() => forgetGame(id)} />
  </div>`;
}

/** An iPhone's home-screen app has storage of its own, so it starts with no key. */
function BringMyGames() {
  if (myKey() || !matchMedia("(display-mode: standalone)").matches) return null;
  return html`<${Button} icon="person" href="/me">${t("me-played-before")}<//>`;
}

/** @param {{entries: Entry[]}} props */
export function MyGames({ entries }) {
  const [all, setAll] = useState(false);
  if (!entries.length) return html`<${BringMyGames} />`;
  const shown = entries.filter((entry, index) => all || index < SHOWN_AT_FIRST || urgency(entry) === 2);
  return html`<${Shelf} title=${t("home-my-games")}>
    ${shown.map((entry) => html`<${entry.room ? MyRoomTile : MyGameTile} key=${entry.id} entry=${entry} />`)}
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
