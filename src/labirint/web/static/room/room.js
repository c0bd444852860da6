// A room on a member's or the host's own device. Its games are played here too, so the address never changes.

import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { LinkDialog } from "../game/links.js";
import { myName, NameField } from "../game/making.js";
import { Play } from "../play/play.js";
import { RulesButton } from "../rules/rules.js";
import { useMyKey } from "../storage/person.js";
import { remember } from "../storage/storage.js";
import { TalkButton } from "../talk/button.js";
import { useConversation } from "../talk/conversation.js";
import { Talk } from "../talk/talk.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/fields.js";
import { html, useEffect, useState } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { GameClock, StartCount } from "./clock.js";
import { afterAsking, LockButton, RemoveButton, Steering } from "./host.js";
import { WayIn } from "./invitation.js";
import { isInside, postAsMe, useRoom } from "./live.js";
import { gameName, Podium, Standings, titleOf } from "./standings.js";

/**
 * @typedef {import("./live.js").Room} Room
 * @typedef {ReturnType<typeof useRoom> & {room: Room}} Live
 * @typedef {Live & {talk: import("../talk/conversation.js").Conversation | null}} Inside
 */

/** How long a game that has ended stays on the screen, so that its last report is read. */
const LINGER_MS = 4000;

/** @param {Live} props */
function JoinForm({ path, show }) {
  const [name, setName] = useState(myName);
  const join = async () => {
    show(await postAsMe(`${path}/members`, { name }));
    remember("name", name);
  };
  return html`<${Form} onSubmit=${join}>
    <${NameField} value=${name} onChange=${setName} />
    <${Button} kind="primary" type="submit">${t("game-join")}<//>
  <//>`;
}

/** @param {Live} props */
function Guest(props) {
  const { room } = props;
  const refusal = room.you?.gone === "removed" ? room.you.note_text : room.locked && t("room-locked");
  useTitle(titleOf(room));
  return html`<div class="page narrow">
    <section class="card stack">
      <h1>${titleOf(room)}</h1>
      ${refusal ? html`<p class="note" role="status">${refusal}</p>` : html`<p>${room.you?.note_text || t("room-pitch")}</p><${JoinForm} ...${props} />`}
    </section>
    ${room.members.length > 0 && html`<section class="card stack"><h2>${t("room-players")}</h2><${Standings} room=${room} /></section>`}
  </div>`;
}

/** @param {Live} props */
function People({ room, act }) {
  const actions = (/** @type {import("./standings.js").Member} */ member) =>
    room.host && html`<${RemoveButton} room=${room} act=${act} member=${member} />`;
  if (!room.members.length) return html`<p class="muted">${t("room-empty")}</p>`;
  return html`<${Standings} room=${room} actions=${actions} />`;
}

/** @param {Live} props */
function Door(props) {
  const { room, act } = props;
  const [shown, setShown] = useState("");
  const isMember = room.you && !room.you.gone;
  const close = () => setShown("");
  return html`<section class="card stack room-door">
    <${WayIn} room=${room} />
    <div class="room-buttons">
      <${Button} icon="screen" href=${`/r/${room.id}/screen`} target="_blank">${t("room-screen")}<//>
      ${!room.locked && html`<${Button} icon="link" onClick=${() => setShown("link")}>${t("room-link")}<//>`}
      ${room.host && html`<${LockButton} room=${room} act=${act} />`}
      ${
        isMember
          ? html`<${Button} kind="quiet" onClick=${() => afterAsking("leave", () => act("leave"))}>${t("room-leave")}<//>`
          : html`<${Button} icon="plus" onClick=${() => setShown("join")}>${t("room-i-play")}<//>`
      }
    </div>
    ${shown === "link" && html`<${LinkDialog} title=${t("game-invite-title")} hint=${t("room-link-hint")} path=${`/r/${room.id}`} onClose=${close} />`}
    ${
      shown === "join" &&
      html`<${Dialog} title=${t("room-i-play")} onClose=${close}>
        <${JoinForm} ...${props} show=${(/** @type {Room} */ view) => [props.show(view), close()]} />
      <//>`
    }
  </section>`;
}

/** Between games, and during one for those who watch. @param {Inside} props */
function Hall(props) {
  const { room, act, talk, connected } = props;
  const { status, game, you } = room;
  const mine = status === "results" && room.members.find(({ number }) => number === you?.number);
  useTitle(titleOf(room));
  const head = html`<div class="stack heading">
    <h1>${titleOf(room)}</h1>
    <p class=${connected ? "room-situation" : "note problem"} role="status">
      ${connected ? room.situation_text : t("game-reconnecting")} ${status === "playing" && html`<${GameClock} room=${room} />`}
    </p>
  </div>`;
  if (status === "countdown" && game) {
    return html`<div class="page narrow room-starting">
      ${head}<${StartCount} room=${room} /><h2>${gameName(game)}</h2>
      ${room.host && html`<${Steering} room=${room} act=${act} />`}
    </div>`;
  }
  return html`<div class="page room">
    ${head}
    <div class="stack">
      ${you?.note_text && !room.host && html`<p class="note">${you.note_text}</p>`}
      ${status === "podium" && html`<${Podium} room=${room} />`}
      ${
        mine &&
        mine.earned !== null &&
        html`<p class="card room-result"><b>+${mine.earned}</b><span>${t("room-your-result", { result: mine.text, place: mine.place })}</span></p>`
      }
      ${room.host && html`<section class="card"><${Steering} room=${room} act=${act} /></section>`}
      <section class="card stack">
        <h2>${t(room.played && status !== "playing" ? "room-standings" : "room-players")}</h2>
        <${People} ...${props} />
        ${
          game?.replay &&
          html`<div class="row halves">
            <${Button} icon="play" href=${`/g/${game.id}/replay`} target="_blank">${t("room-replay")}<//>
            <${RulesButton} game=${game.game} />
          </div>`
        }
      </section>
    </div>
    <div class="stack">
      ${room.host && html`<${Door} ...${props} />`}
      ${talk && (room.host || talk.rules.mode !== "off") && html`<section class="card stack"><h2>${t("talk-title")}</h2><${Talk} talk=${talk} /></section>`}
      ${!room.host && html`<${Door} ...${props} />`}
    </div>
  </div>`;
}

/** In a game's status bar. @param {Live} props */
function RoomButton(props) {
  const { room, act } = props;
  const [open, setOpen] = useState(false);
  const isTimed = room.status === "playing" && Boolean(room.game?.ends_at);
  return html`<${Button} kind="quiet" class="icon-only" icon=${isTimed ? undefined : "people"} label=${t("room-players")} onClick=${() => setOpen(true)}>
      ${isTimed && html`<${GameClock} room=${room} />`}
    <//>
    ${
      open &&
      html`<${Dialog} title=${titleOf(room)} onClose=${() => setOpen(false)}>
        <${People} ...${props} />
        ${room.host && room.status === "playing" && html`<${Steering} room=${room} act=${act} /><${LockButton} room=${room} act=${act} />`}
      <//>`
    }`;
}

/** The game to show: the one that the member plays, or has played a moment ago. @param {Room} room */
function useGameShown({ you, game, status }) {
  const playing = (you?.plays && game?.id) || null;
  const [lingering, setLingering] = useState(playing);
  useEffect(() => {
    if (playing) return setLingering(playing);
    const timer = setTimeout(() => setLingering(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [playing]);
  return playing ?? (status === "results" && lingering === game?.id ? lingering : null);
}

/** @param {Live & {token: string}} props */
function Member(props) {
  const { room, path, token, heard } = props;
  const gameId = useGameShown(room);
  const talk = useConversation({
    path,
    token,
    hostToken: room.host ? token : undefined,
    seat: room.you && !room.you.gone ? room.you.number : null,
    people: room.members.map(({ number, name }) => ({ seat: number, name })),
    heard,
  });
  useEffect(() => scrollTo(0, 0), [gameId, room.status]);
  if (!gameId) return html`<${Hall} ...${props} talk=${talk} />`;
  const company = html`<${RoomButton} ...${props} /><${TalkButton} talk=${talk} />`;
  return html`<${Play} key=${gameId} id=${gameId} token=${token} company=${company}>
    <p class="note small">${t(room.status === "playing" ? "room-wait-for-others" : "room-points-follow")}</p>
    ${room.host && room.status === "playing" && html`<${Steering} room=${room} act=${props.act} />`}
  <//>`;
}

/** @param {{id: string}} props */
export function RoomPage({ id }) {
  const key = useMyKey();
  const live = useRoom(id, key, { talks: true });
  const { room, problem, reload } = live;
  if (problem || !room) return html`<${Loading} problem=${problem} reload=${reload} />`;
  return key && isInside(room) ? html`<${Member} ...${live} token=${key} />` : html`<${Guest} ...${live} />`;
}
