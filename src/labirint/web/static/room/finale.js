// The true map of a finished game, with everybody's trails, played over and over.

import { useFilm } from "../replay/film.js";
import { Scene } from "../replay/scene.js";
import { html, useEffect, useState } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { wantsCalm } from "../ui/motion.js";

/** @typedef {import("./live.js").Room} Room */

/** A showing lasts about this long, however long the game did. */
const SHOWING_MS = 24_000;
const SLOWEST_MS = 500;
const FASTEST_MS = 150;
const REST_MS = 8000;

/** @param {{room: Room, film: import("../replay/film.js").Film, overview: import("../replay/film.js").Overview}} props */
function Showing({ room, film, overview: { draft, players, lengths } }) {
  const tracks = [...new Set(players.map(({ track }) => track))];
  const last = Math.max(0, ...tracks.map((track) => lengths[track] - 1));
  const isStill = wantsCalm();
  const [played, setPlayed] = useState(0);
  const at = isStill ? last : Math.min(played, last);
  const hasCome = tracks.every((track) => film.frames(track, at, 0).length);
  useEffect(() => film.require({ tracks, at, behind: at }), [film, tracks.join(), at, last]);
  useEffect(() => {
    if (isStill || !hasCome) return;
    const beat = Math.max(FASTEST_MS, Math.min(SLOWEST_MS, SHOWING_MS / last));
    const stride = Math.max(1, Math.round((last * beat) / SHOWING_MS));
    const timer = setTimeout(() => setPlayed(at < last ? at + stride : 0), at < last ? beat : REST_MS);
    return () => clearTimeout(timer);
  }, [at, last, hasCome, isStill]);
  // A member keeps one colour through the series, whichever seat they had.
  const parts = players.map((walker) => ({
    ...walker,
    seat: room.members.find(({ name }) => name === walker.name)?.number ?? -1 - walker.seat,
    frames: film.frames(walker.track, at, at),
  }));
  // One who has left the room is not shown, nor is a name that the host has removed.
  const present = parts.filter(({ seat }) => seat >= 0);
  return html`<${Scene} draft=${draft} parts=${present} frame=${parts[0]?.frames.at(-1)} ghosts=${false} turned=${false} />`;
}

/** @param {{room: Room, replay: string}} props */
export function Finale({ room, replay }) {
  const { film, overview, problem } = useFilm(replay, undefined, null);
  return html`<div class="screen-map">
    ${overview ? html`<${Showing} room=${room} film=${film} overview=${overview} />` : html`<${Loading} problem=${problem} />`}
  </div>`;
}
