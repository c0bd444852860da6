// A replay's frames, fetched as they are needed and kept.

import { language } from "../app/words.js";
import { api, explain, pause } from "../server/api.js";
import { useEffect, useMemo } from "../ui/html.js";
import { Shared, useShared } from "../ui/shared.js";

/**
 * @typedef {import("../server/answers.js").Walker} Walker
 * @typedef {import("../server/answers.js").DeathReport} Death
 * @typedef {import("../server/answers.js").Overview} Overview
 * @typedef {import("../server/answers.js").Frame} Frame
 * @typedef {{tracks: number[], at: number, behind: number}} Need
 */

const AHEAD = 40;
const REFRESH_GAP_MS = 400;
const RETRY_MS = 3000;

/** One request at a time, always for what is needed most just now. */
export class Film {
  /** @type {Shared<{overview?: Overview, problem?: string}>} */
  state = new Shared({});
  /** @type {Record<number, Frame[]>} */
  #tracks = {};
  /** They stand in for the last frames until those have come. @type {Record<number, Frame>} */
  #ends = {};
  /** Frames that were last when they came, and may have changed. @type {Map<number, number>} */
  #doubtful = new Map();
  /** @type {Need} */
  #need = { tracks: [], at: 0, behind: 0 };
  #isStale = false;
  #isBusy = false;
  #isClosed = false;

  /** @param {string} path @param {string} [token] */
  constructor(path, token) {
    this.path = path;
    this.token = token;
  }

  close() {
    this.#isClosed = true;
  }

  /** The game has moved on. */
  refresh() {
    this.#isStale = true;
    this.#fetch();
  }

  /** @param {Need} need */
  require(need) {
    this.#need = need;
    this.#fetch();
  }

  /** The last frame of a track that has ended stands for all later ones. @param {number} track @param {number} at */
  indexOn(track, at) {
    return Math.min(at, (this.state.value.overview?.lengths[track] ?? 0) - 1);
  }

  /** Those that have come, of the frames up to `at`. @param {number} track @param {number} at @param {number} behind */
  frames(track, at, behind) {
    const last = this.indexOn(track, at);
    if (this.#ends[track] && last === this.indexOn(track, Infinity)) return [this.#ends[track]];
    return (this.#tracks[track] ?? []).slice(Math.max(last - behind, 0), last + 1).filter(Boolean);
  }

  /** @returns {[number, number] | undefined} a track, and a frame of it to fetch from */
  #lack() {
    const { tracks, at, behind } = this.#need;
    for (const [back, ahead] of [
      [0, 0],
      [behind, AHEAD],
    ]) {
      for (const track of tracks) {
        const last = this.indexOn(track, at + ahead);
        for (let index = Math.max(this.indexOn(track, at) - back, 0); index <= last; index++) {
          if (!this.#tracks[track]?.[index] || this.#doubtful.get(track) === index) return [track, index];
        }
      }
    }
  }

  async #fetch() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    let refreshed = false;
    while (!this.#isClosed) {
      const lack = this.#lack();
      if (!lack && !this.#isStale) break;
      try {
        if (lack) await this.#fetchFrames(...lack);
        else if (!this.state.value.overview) await this.#fetchGlimpse();
        else {
          if (refreshed) await pause(REFRESH_GAP_MS);
          refreshed = true;
          await this.#fetchOverview();
        }
      } catch (error) {
        this.#isStale ||= !lack;
        this.state.set({ ...this.state.value, problem: explain(error) });
        await pause(RETRY_MS);
      }
    }
    this.#isBusy = false;
  }

  /** How the game ends is known at once, while a long history takes seconds. The overview follows. */
  async #fetchGlimpse() {
    /** @type {Overview & {ends: Record<number, Frame>}} */
    const { ends, ...overview } = await api(`${this.path}/glimpse`, { token: this.token });
    this.#ends = ends;
    this.state.set({ overview });
  }

  async #fetchOverview() {
    this.#isStale = false;
    /** @type {Overview} */
    const overview = await api(this.path, { token: this.token });
    const before = this.state.value.overview;
    if (!overview.whole) this.#tracks = {};
    for (const [track, frames] of Object.entries(this.#tracks))
      this.#doubtful.set(Number(track), frames.length - 1);
    // The map never changes, and the same object saves drawing it again.
    this.state.set({ overview: { ...overview, draft: before?.draft ?? overview.draft } });
  }

  /** @param {number} track @param {number} first */
  async #fetchFrames(track, first) {
    /** @type {{frames: Frame[]}} */
    const { frames } = await api(`${this.path}/frames?track=${track}&first=${first}`, { token: this.token });
    if (!frames.length) return this.#fetchOverview();
    delete this.#ends[track];
    this.#tracks[track] ??= [];
    frames.forEach((frame, index) => {
      this.#tracks[track][first + index] = frame;
    });
    if (this.#doubtful.get(track) === first) this.#doubtful.delete(track);
    this.state.set({ overview: this.state.value.overview });
  }
}

/** @param {string} path @param {string | undefined} token @param {unknown} pulse changes when the game moves on */
export function useFilm(path, token, pulse) {
  const film = useMemo(() => new Film(path, token), [path, token, language()]);
  useEffect(() => () => film.close(), [film]);
  useEffect(() => film.refresh(), [film, pulse]);
  return { film, ...useShared(film.state) };
}
