// "Finish it for me": the server completes the draft, or says what stands in the way.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { ApiError, api } from "../server/api.js";
import { useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";
import { withBroughtWalls } from "./edits.js";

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

/**
 * Asked again at once, it finishes the same drawing another way.
 * @param {import("./drafts.js").DraftHistory} history @param {string} terms @param {import("./checking.js").Check} check
 */
export function useFinishing(history, terms, check) {
  const { draft } = history.now;
  const [last, setLast] = useState(
    /** @type {{drawn: Draft, finished?: Draft, faults?: Fault[]} | null} */ (null),
  );
  const isAgain = last?.finished === draft;
  const finish = async () => {
    const drawn = isAgain ? last.drawn : draft;
    try {
      const answer = await api("/api/maps/complete", { body: { draft: drawn, terms } });
      const finished = partOf(draft.game, "editor").changed(withBroughtWalls(answer.draft), check);
      if (drawingOf(finished) === drawingOf(drawn)) return toast(t("editor-finish-nothing"));
      history.replace(draft, { draft: finished });
      setLast({ drawn, finished });
    } catch (error) {
      if (!(error instanceof ApiError && error.body.faults)) throw error;
      setLast({ drawn: draft, faults: error.body.faults });
    }
  };
  return { finish, isAgain, obstacles: (last?.drawn === draft && last.faults) || [] };
}
