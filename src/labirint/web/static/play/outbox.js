// Orders go to the server one at a time, each with its own key, so that none is lost, doubled or overtaken.
// They wait in the browser's storage and never change there, so any tab may send them, now or after a reload.
import { ApiError, newKey, pause, request } from "../server/api.js";
import { Pile, watch } from "../storage/storage.js";

/** A held key sends no more often than this; the steps between are sent together. */
const HELD_INTERVAL_MS = 80;
const RETRY_DELAYS_MS = [300, 1000, 2000];
/** Orders that have not moved for so long may belong to a tab that was closed. */
const TAKE_OVER_MS = 3000;

/**
 * @typedef {object} Letter
 * @property {string} text
 * @property {number} seen the last report that the player had when they wrote it
 * @property {boolean} [step] from a button or a key: it goes after whatever waits
 * @property {boolean} [held] repeated by a key that is held down
 * @property {number} [count] how many times the step is taken
 * @property {string} [label] the player's words for one that the page wrote, such as a setting
 * @property {Record<string, boolean>} [stops] those that it sets
 */

/** @param {Letter} letter */
export function wording({ text, count = 1 }) {
  return count > 1 ? `${text} x${count}` : text;
}

/** @param {unknown} error */
const mayPass = (error) => error instanceof ApiError && (error.passing || error.status === 429);

export class Outbox {
  /** The first is on its way, and no other has left. @type {Pile<Letter & {key: string}>} */
  #pile;
  /** What a held key has repeated since the last letter left. @type {Letter | undefined} */
  #repeats;
  #open = false;
  #draining = false;

  /**
   * @param {string} name in the storage @param {string} id @param {string} token @param {boolean} appends whether steps may queue
   * @param {(letters: Letter[], error: unknown) => void} onReturn gets those that were not played
   */
  constructor(name, id, token, appends, onReturn) {
    this.#pile = new Pile(name);
    this.path = `/api/games/${id}/orders`;
    this.token = token;
    this.appends = appends;
    this.onReturn = onReturn;
  }

  /** @returns {() => void} closes it; what has not left stays for the next time */
  open() {
    let timer = 0;
    const stopWatching = watch(this.#pile.name, () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.#drain(), TAKE_OVER_MS);
    });
    this.#open = true;
    this.#drain();
    return () => {
      this.#open = false;
      stopWatching();
    };
  }

  get letters() {
    return this.#pile.entries().map(({ item }) => item);
  }

  /** @param {Letter} letter */
  send(letter) {
    if (letter.held && this.#repeats?.text === letter.text) {
      this.#repeats.count = (this.#repeats.count ?? 1) + 1;
      return;
    }
    this.#seal();
    this.#repeats = letter;
    if (!letter.held || !this.#draining) this.#seal();
    this.#drain();
  }

  /** Stops sending. The first may have arrived all the same. @returns {Letter[]} */
  withdraw() {
    this.#seal();
    const entries = this.#pile.entries();
    // Last first, so that no other tab takes a later one for the next to go.
    for (const { id } of entries.toReversed()) this.#pile.remove(id);
    return entries.map(({ item }) => item);
  }

  #seal() {
    if (this.#repeats) this.#pile.add({ ...this.#repeats, key: newKey() });
    this.#repeats = undefined;
  }

  #next() {
    if (!this.#pile.entries().length) this.#seal();
    return this.#open ? this.#pile.entries().at(0) : undefined;
  }

  async #drain() {
    if (this.#draining) return;
    this.#draining = true;
    let failures = 0;
    for (let next = this.#next(); next; next = this.#next()) {
      const { id, item } = next;
      try {
        await Promise.all([this.#deliver(item), item.held && pause(HELD_INTERVAL_MS)]);
        this.#pile.remove(id);
        failures = 0;
      } catch (error) {
        // An order with no answer may have been played, so only the same key may be tried again.
        if (mayPass(error)) await pause(RETRY_DELAYS_MS[Math.min(failures++, RETRY_DELAYS_MS.length - 1)]);
        // The later ones were written for a place that the player has not reached.
        else if (this.letters[0]?.key === item.key) this.onReturn(this.withdraw(), error);
      }
    }
    this.#draining = false;
  }

  /** @param {Letter & {key: string}} letter */
  #deliver(letter) {
    const text = (letter.step && this.appends ? "+ " : "") + wording(letter);
    return request(this.path, { token: this.token, body: { text, key: letter.key, after_seq: letter.seen } });
  }
}
