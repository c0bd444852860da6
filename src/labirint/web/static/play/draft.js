// What is in the order box. What was typed is kept by the browser, and is the same in all its tabs.
import { forget, recall, remember, useWatched } from "../storage/storage.js";
import { useRef, useState } from "../ui/html.js";

/**
 * `seen` is the last report that the player had when they began it. `returned` says why it came back unplayed.
 * A `fleeting` one was not typed: it lies over the typed one, in this tab only, until the next step.
 * A `route` is a fleeting one that leads to a cell that they tapped. One with `after` holds only while that program waits.
 * @typedef {{text: string, seen?: number, returned?: string, fleeting?: boolean, route?: boolean, after?: string}} Draft
 */

/** @param {string} name in the storage */
export function useDraft(name) {
  useWatched(name);
  // Keys can come faster than the page is drawn, so nothing here is read from a drawing's own copy.
  const over = useRef(/** @type {Draft | null} */ (null));
  const [, redraw] = useState({});
  const typed = () => recall(name, /** @type {Draft} */ ({ text: "" }));
  return {
    typed,
    fleeting: () => over.current,
    shown: () => over.current ?? typed(),

    /** @param {Draft | null} draft */
    keep: (draft) => (draft?.text || draft?.returned ? remember(name, draft) : forget(name)),

    /** @param {Draft | null} draft null uncovers the typed one */
    cover(draft) {
      over.current = draft && { ...draft, fleeting: true };
      redraw({});
    },
  };
}
