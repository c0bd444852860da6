// Drawing one side's labyrinth for a duel, on the duel's terms.
import { ApiError, api } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { ask } from "../kit/dialog.js";
import { html } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { forgetDraft } from "./drafts.js";
import { Workbench } from "./workbench.js";

/** @param {{id: string, token: string, terms: string, slot: string, isSecret?: boolean, onLocked: () => unknown}} props */
export function DuelDrawing({ id, token, terms, slot, isSecret, onLocked }) {
  /** @param {string} map */
  const handIn = async (map) => {
    if (
      !(await ask({
        title: t("editor-hand-in-title"),
        text: t("editor-hand-in-text"),
        yes: t("editor-hand-in-yes"),
      }))
    )
      return;
    await api(`/api/games/${id}/labyrinth`, { token, body: { map } }).catch((error) => {
      // An earlier try got through, though its answer did not.
      if (!(error instanceof ApiError && error.body.code === "table-already-locked")) throw error;
    });
    forgetDraft(slot);
    await onLocked();
  };
  /** @param {import("./checking.js").Check | null} check */
  const actions = (check) =>
    html`<${Button} kind="primary" icon="lock" disabled=${!check?.fits} onClick=${() => check && handIn(check.text)}>${t("editor-hand-in")}<//>`;
  return html`<${Workbench} key=${slot} slot=${slot} game="treasure" terms=${terms} isSecret=${isSecret} actions=${actions} />`;
}
