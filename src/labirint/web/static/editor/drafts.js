// A draft and its terms, with undo and redo. The browser keeps them under the name of their slot, for all its tabs.

import { t } from "../app/words.js";
import { forget, recall, remember, useWatched } from "../storage/storage.js";
import { useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {(draft: Draft, field?: string) => void} Change changes in a row to one `field` are undone together
 * @typedef {{draft: Draft, terms: string}} Work
 */

const MOST_UNDOS = 200;
const ANOTHER_TAB = "another tab";

/** They outlast the screen, so that a look elsewhere costs no undo. @type {Map<string, DraftHistory>} */
const histories = new Map();

/** @param {string} slot @returns {Draft | null} */
export const keptDraft = (slot) => recall(`draft.${slot}`, null);

/** @param {string} slot @returns {string} */
export const keptTerms = (slot) => recall(`terms.${slot}`, "standard");

/** @param {string} slot */
export function forgetDraft(slot) {
  histories.delete(slot);
  forget(`draft.${slot}`);
}

/** Puts a draft in a slot that is not open, where undo brings the earlier one back. @param {string} slot @param {Draft} draft */
export function handOver(slot, draft) {
  const kept = keptDraft(slot);
  const history = histories.get(slot) ?? new DraftHistory(slot, kept ?? draft, kept);
  histories.set(slot, history);
  history.catchUp();
  history.change({ draft: { ...draft } });
}

export class DraftHistory {
  /** @type {Work[]} */
  past = [];
  /** @type {Work[]} */
  future = [];
  /** @type {string | undefined} */
  #field;
  #slot;
  #seen;

  /** @param {string} slot @param {Draft} draft @param {Draft | null} kept what was stored when `draft` was opened */
  constructor(slot, draft, kept) {
    this.#slot = slot;
    this.#seen = JSON.stringify(kept);
    /** @type {Work} */
    this.now = { draft, terms: keptTerms(slot) };
  }

  /** Takes in what another tab has stored, as a step that can be undone. Says whether there was any. */
  catchUp() {
    const [kept, terms] = [keptDraft(this.#slot), keptTerms(this.#slot)];
    const text = JSON.stringify(kept);
    const draft = kept && text !== this.#seen ? kept : this.now.draft;
    this.#seen = text;
    if (draft === this.now.draft && terms === this.now.terms) return false;
    this.#step({ draft, terms }, ANOTHER_TAB);
    return true;
  }

  /** @param {Partial<Work>} changes @param {string} [field] */
  change(changes, field) {
    const next = { ...this.now, ...changes };
    if (next.draft !== this.now.draft || next.terms !== this.now.terms)
      this.#store(() => this.#step(next, field));
  }

  /**
   * For what the server made of a draft, which must not undo whatever was drawn while it worked.
   * @param {Draft} asked @param {Partial<Work>} changes
   */
  replace(asked, changes) {
    this.catchUp();
    if (this.now.draft === asked) this.change(changes);
    else toast(t("editor-overtaken"));
  }

  undo() {
    this.#store(() => this.#travel(this.past, this.future));
  }

  redo() {
    this.#store(() => this.#travel(this.future, this.past));
  }

  /** @param {Work} next @param {string} [field] */
  #step(next, field) {
    if (!field || field !== this.#field) this.past = [...this.past.slice(-MOST_UNDOS), this.now];
    [this.now, this.future, this.#field] = [next, [], field];
  }

  /** @param {Work[]} from @param {Work[]} to */
  #travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    [this.now, this.#field] = [next, undefined];
  }

  /** @param {() => void} move */
  #store(move) {
    // A late answer must not bring back a labyrinth that was handed in.
    if (histories.get(this.#slot) !== this) return;
    // A tab that was asleep has missed the news, and its player has not seen what they would change.
    if (this.catchUp()) toast(t("editor-caught-up"));
    else move();
    const { draft, terms } = this.now;
    this.#seen = JSON.stringify(draft);
    if (terms !== keptTerms(this.#slot)) remember(`terms.${this.#slot}`, terms);
    remember(`draft.${this.#slot}`, draft);
  }
}

/** @param {string} slot @param {Draft} first @param {Draft | null} kept */
export function useDraft(slot, first, kept) {
  const [history] = useState(() => {
    const opened = histories.get(slot) ?? new DraftHistory(slot, first, kept);
    histories.set(slot, opened);
    return opened;
  });
  useWatched(`draft.${slot}`);
  useWatched(`terms.${slot}`);
  history.catchUp();
  return history;
}
