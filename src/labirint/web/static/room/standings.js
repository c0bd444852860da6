// The people in a room: who has come, how far they are, and their points.

import { needStyles } from "../app/assets.js";
import { hasWords, needWords, t } from "../app/words.js";
import { initialOf, inkOf } from "../map/pawns.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

needWords("room", "preset");
needStyles("room/room.css");

/** @typedef {import("./live.js").Room} Room @typedef {import("../server/answers.js").RoomMember} Member */

/** @param {{title: string}} room */
export const titleOf = (room) => room.title || t("room-title");

/** @param {{game: string, preset: string | null}} chosen */
export function gameName({ game, preset }) {
  const isNamed = preset && (hasWords(`preset-${preset}`) || hasWords(`preset-${preset}-${game}`));
  return [t(`name-game-${game}`), isNamed && t(`preset-${preset}`, { game })].filter(Boolean).join(" · ");
}

/** In the colour and with the letter that the member has on the true map. @param {{member: Member}} props */
const Pawn = ({ member }) =>
  html`<span class=${`room-pawn ${inkOf(member.number)}`} aria-hidden="true"><span>${initialOf(member.name)}</span></span>`;

/** While a game is on, it decides the order. Steps do not, or the lines would jump about. @param {Room} room */
function ordered({ status, members, played }) {
  const last = Number.MAX_SAFE_INTEGER;
  if (status !== "playing" && played) return members;
  return members.toSorted(
    (one, other) =>
      (one.game_place ?? last) - (other.game_place ?? last) ||
      (other.score ?? 0) - (one.score ?? 0) ||
      one.number - other.number,
  );
}

/** @param {{room: Room, member: Member, share: number, children?: import("../ui/html.js").Children}} props */
function Line({ room, member, share, children }) {
  const { name, place, points, earned, score, state, text } = member;
  const isPlaying = room.status === "playing";
  const isScored = !isPlaying && room.played > 0;
  const tellsOfGame = isPlaying || room.status === "results";
  const rank = isPlaying ? member.game_place : isScored && points > 0 && place;
  return html`<li class=${classes("room-line", isPlaying && `room-${state}`, room.you?.number === member.number && "room-mine", isPlaying && Boolean(rank) && "room-home")}
    style=${{ "--share": share }}>
    ${(isPlaying || isScored) && html`<b class="room-place">${rank}</b>`}
    <${Pawn} member=${member} />
    <span class="room-who"><bdi>${name}</bdi>${tellsOfGame && html`<small>${text}</small>`}</span>
    ${tellsOfGame && Boolean(earned) && html`<span class="room-earned">+${earned}</span>`}
    ${isScored && html`<b class="room-points" title=${t("room-points", { count: points })}>${points}</b>`}
    ${isPlaying && score !== undefined && html`<b class="room-points" title=${t("room-points", { count: score })}>${score}</b>`}
    ${children}
  </li>`;
}

/** @param {{room: Room, from?: number, actions?: (member: Member) => import("../ui/html.js").Children}} props `from` leaves out the first so many */
export function Standings({ room, from = 0, actions }) {
  const members = ordered(room).slice(from);
  const progress = (/** @type {Member} */ { score, steps }) =>
    (room.status === "playing" && (score ?? steps)) || 0;
  const most = Math.max(1, ...members.map(progress));
  return html`<ol class="room-standings plain-list" tabindex="0" aria-label=${t("room-players")}>
    ${members.map(
      (member) =>
        html`<${Line} key=${member.number} room=${room} member=${member} share=${progress(member) / most}>${actions?.(member)}<//>`,
    )}
  </ol>`;
}

/** Those who share a place share its step. @param {{room: Room}} props */
export function Podium({ room }) {
  const places = [...new Set(room.podium.map(({ place }) => place))];
  /** @param {number} place */
  const step = (place) => {
    const placed = room.podium.filter((one) => one.place === place);
    return html`<li key=${place} class=${`podium-${place}`} style=${{ "--sharing": placed.length }}>
      ${place === 1 && html`<${Icon} name="cup" />`}
      <p class="podium-names">${placed.map(({ name }) => html`<bdi>${name}</bdi>`)}</p>
      <p class="podium-step"><b>${place}</b>${t("room-points", { count: placed[0].points })}</p>
    </li>`;
  };
  return (
    places.length > 0 &&
    html`<ol class="podium plain-list" aria-label=${t("room-podium")}>${places.map(step)}</ol>`
  );
}
