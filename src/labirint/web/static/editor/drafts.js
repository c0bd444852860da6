// A draft with its undo and redo. The browser keeps it, under the name of its slot.
import { forget, recall, remember } from "../kit/storage.js";
import { useState } from "../kit/ui.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {(draft: Draft, field?: string) => void} Change changes in a row to one `field` are undone together
 * @typedef {{past: Draft[], draft: Draft, future: Draft[], field?: string}} History
 */

const MOST_UNDOS = 200;

/** @param {string} slot @returns {Draft | null} */
export const keptDraft = (slot) => recall(`draft.${slot}`, null);

/** @param {string} slot */
export const forgetDraft = (slot) => forget(`draft.${slot}`);

/** @param {string} slot @param {Draft} first */
export function useDraft(slot, first) {
  const [history, setHistory] = useState(/** @type {History} */ ({ past: [], draft: first, future: [] }));
  /** @param {(now: History) => History} step */
  const update = (step) =>
    setHistory((now) => {
      const next = step(now);
      remember(`draft.${slot}`, next.draft);
      return next;
    });
  /** @type {Change} */
  const change = (draft, field) =>
    update((now) => {
      if (draft === now.draft) return now;
      const past = field && field === now.field ? now.past : [...now.past.slice(-MOST_UNDOS), now.draft];
      return { past, draft, future: [], field };
    });
  const undo = () =>
    update(({ past, draft, future }) => ({
      past: past.slice(0, -1),
      draft: past.at(-1) ?? draft,
      future: [draft, ...future],
    }));
  const redo = () =>
    update(({ past, draft, future }) => ({
      past: [...past, draft],
      draft: future[0] ?? draft,
      future: future.slice(1),
    }));
  return {
    draft: history.draft,
    change,
    undo: history.past.length ? undo : undefined,
    redo: history.future.length ? redo : undefined,
  };
}
