// Orders go to the server one at a time, each with its own key, so that none is lost, doubled or overtaken.
import { ApiError, api, newKey, pause } from "../kit/api.js";

/** A held key sends no more often than this; the steps between are sent together. */
const HELD_INTERVAL_MS = 80;

/**
 * @typedef {object} Letter
 * @property {string} text
 * @property {number} seen the last report that the player had when they wrote it
 * @property {boolean} [step] from a button or a key: it goes after whatever waits
 * @property {boolean} [held] repeated by a key that is held down
 * @property {number} [count] how many times the step is taken
 */

/** @param {Letter} letter */
export function wording({ text, count = 1 }) {
  return count > 1 ? `${text} x${count}` : text;
}

export class Outbox {
  /** The first is on its way. @type {Letter[]} */
  #letters = [];
  #closed = false;

  /**
   * @param {string} id @param {string} token
   * @param {(letters: Letter[], error: unknown) => void} onReturn gets those that were not played
   */
  constructor(id, token, onReturn) {
    this.path = `/api/games/${id}/orders`;
    this.token = token;
    this.onReturn = onReturn;
  }

  /** @param {Letter} letter */
  send(letter) {
    const last = this.#letters.length > 1 ? this.#letters.at(-1) : undefined;
    if (letter.held && last?.held && last.text === letter.text) last.count = (last.count ?? 1) + 1;
    else if (this.#letters.push(letter) === 1) this.#drain();
  }

  close() {
    this.#closed = true;
  }

  async #drain() {
    while (this.#letters.length) {
      const [letter] = this.#letters;
      try {
        await Promise.all([this.#deliver(letter), letter.held && pause(HELD_INTERVAL_MS)]);
        this.#letters.shift();
      } catch (error) {
        // The later ones were written for a place that the player has not reached.
        this.onReturn(this.#letters.splice(0), error);
      }
    }
  }

  /** An order with no answer may have been played, so only the same key may be tried again. @param {Letter} letter */
  async #deliver(letter) {
    const body = { text: (letter.step ? "+ " : "") + wording(letter), key: newKey(), after_seq: letter.seen };
    for (;;) {
      try {
        return await api(this.path, { token: this.token, body });
      } catch (error) {
        if (this.#closed || !(error instanceof ApiError && error.passing)) throw error;
      }
    }
  }
}
