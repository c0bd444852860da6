// The screen to project. It shows only the room's public view, and no talk. In the host's browser it has their buttons too.

import { needStyles } from "../app/assets.js";
import { useTitle } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { useMyKey } from "../storage/person.js";
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { GameClock, StartCount } from "./clock.js";
import { Finale } from "./finale.js";
import { LockButton, Steering } from "./host.js";
import { WayIn } from "./invitation.js";
import { useRoom } from "./live.js";
import { gameName, Podium, Standings, titleOf } from "./standings.js";

needWords("game");
needStyles("room/screen.css");

/** @typedef {import("./live.js").Room} Room */

/** More rows than this have room only for names. */
const ROOMY_ROWS = 11;

/** Everybody fits, with no scrolling: in as many columns as make the letters largest. @param {{room: Room, from?: number, shape: number}} props `shape` is about its width over its height */
function Board({ room, from = 0, shape }) {
  const count = room.members.length - from;
  const columns = Math.max(1, Math.round(Math.sqrt((count * shape) / 6)));
  const rows = Math.max(1, Math.ceil(count / columns));
  return html`<div class=${classes("screen-board", rows > ROOMY_ROWS && "screen-crowded")} style=${{ "--columns": columns, "--rows": rows }}>
    <${Standings} room=${room} from=${from} />
  </div>`;
}

/** @param {{room: Room}} props */
function Events({ room: { events } }) {
  return html`<ol class="screen-events plain-list" aria-label=${t("game-news")}>
    ${events.toReversed().map(({ seq, text }) => html`<li key=${seq}>${text}</li>`)}
  </ol>`;
}

/** @param {{room: Room}} props */
function Scenery({ room }) {
  const { status, game, members, podium } = room;
  if (status === "countdown") return html`<${StartCount} room=${room} />`;
  if (status === "playing") {
    return html`<${Board} room=${room} shape=${1.8} />
      <div class="screen-side"><${Events} room=${room} /><${WayIn} room=${room} /></div>`;
  }
  if (status === "podium") {
    return html`<${Podium} room=${room} />
      ${members.length > podium.length && html`<${Board} room=${room} from=${podium.length} shape=${1} />`}`;
  }
  const picture = game?.replay
    ? html`<${Finale} key=${game.id} room=${room} replay=${game.replay} />`
    : html`<${WayIn} room=${room} />`;
  return html`${picture}<${Board} room=${room} shape=${1.1} />`;
}

/** @param {{id: string}} props */
export function ScreenPage({ id }) {
  const { room, problem, connected, act, reload } = useRoom(id, useMyKey());
  useTitle(room ? `${t("room-screen")} · ${titleOf(room)}` : "");
  if (problem || !room) return html`<${Loading} problem=${problem} reload=${reload} />`;
  const { status, game, host } = room;
  const round =
    status === "playing" && typeof game?.round === "number" && t("game-round", { round: game.round + 1 });
  const facts = game && status !== "podium" ? [room.title, gameName(game), round] : [room.title];
  const heading = status === "lobby" ? titleOf(room) : room.situation_text;
  const detail = status === "lobby" ? room.situation_text : facts.filter(Boolean).join(" · ");
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return html`<div class=${`screen screen-${status}`}>
    <header>
      <div class="grow">
        <h1>${heading}</h1>
        <p class=${classes(!connected && "room-hurry")} role="status">${connected ? detail : t("game-reconnecting")}</p>
      </div>
      ${status === "playing" && html`<${GameClock} room=${room} />`}
      ${game?.replay && status === "results" && html`<${WayIn} room=${room} />`}
    </header>
    <div class="screen-body"><${Scenery} room=${{ ...room, you: null }} /></div>
    <footer>
      ${host && html`<${Steering} room=${room} act=${act} /><${LockButton} room=${room} act=${act} />`}
      ${document.fullscreenEnabled && html`<${Button} kind="quiet" icon="frame" label=${t("room-full-screen")} onClick=${fill} />`}
    </footer>
  </div>`;
}
