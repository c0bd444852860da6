// "Finish it for me": the server completes the draft, or says what stands in the way.
import { ApiError, api } from "../kit/api.js";
import { toast } from "../kit/toast.js";
import { useState } from "../kit/ui.js";
import { t } from "../kit/words.js";

/** @typedef {import("../map/cells.js").Draft} Draft @typedef {import("./checking.js").Fault} Fault */

/** @param {Draft} draft */
const drawingOf = ({ marks, walls }) =>
  JSON.stringify(
    [marks, walls].map((byCell) =>
      Object.entries(byCell)
        .filter(([, drawn]) => drawn)
        .sort(),
    ),
  );

/** Asked again at once, it finishes the same drawing another way. @param {Draft} draft @param {string} terms @param {(draft: Draft) => void} change */
export function useFinishing(draft, terms, change) {
  const [last, setLast] = useState(
    /** @type {{drawn: Draft, finished?: Draft, faults?: Fault[]} | null} */ (null),
  );
  const isAgain = last?.finished === draft;
  const finish = async () => {
    const drawn = isAgain ? last.drawn : draft;
    try {
      const finished = (await api("/api/maps/complete", { body: { draft: drawn, terms } })).draft;
      if (drawingOf(finished) === drawingOf(drawn)) return toast(t("editor-finish-nothing"));
      change(finished);
      setLast({ drawn, finished });
    } catch (error) {
      if (!(error instanceof ApiError && error.body.faults)) throw error;
      setLast({ drawn: draft, faults: error.body.faults });
    }
  };
  return { finish, isAgain, obstacles: (last?.drawn === draft && last.faults) || [] };
}
