// Drawing one side's labyrinth for a duel, on the duel's terms.

import { t } from "../app/words.js";
import { ApiError, api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useState } from "../ui/html.js";
import { toast, toastError } from "../ui/toast.js";
import { forgetDraft, keptDraft } from "./drafts.js";
import { Workbench } from "./workbench.js";

/** Locks the map, and says whether it is this one that the duel now has. @param {string} id @param {string} token @param {string} map */
async function lock(id, token, map) {
  const lockedMap = async () => {
    const { you } = await api(`/api/games/${id}`, { token });
    return (await api(`/api/games/${id}/labyrinths/${you.seat}`, { token })).map;
  };
  try {
    await api(`/api/games/${id}/labyrinth`, { token, body: { map } });
    return true;
  } catch (error) {
    if (!(error instanceof ApiError && (error.passing || error.body.code === "table-already-locked")))
      throw error;
    // This try or an earlier one may have got through, though its answer did not.
    return (await lockedMap().catch(() => Promise.reject(error))) === map;
  }
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.id
 * @param {string} props.token
 * @param {string} props.terms
 * @param {string} props.slot
 * @param {boolean} [props.isSecret]
 * @param {boolean} [props.isClosed] the duel takes no labyrinth from this side any more
 * @param {() => unknown} props.onLocked
 * @param {() => void} [props.onNotLocked]
 */
export function DuelDrawing({ game, id, token, terms, slot, isSecret, isClosed, onLocked, onNotLocked }) {
  const [isLocking, setLocking] = useState(false);
  /** @param {string} map */
  const handIn = async (map) => {
    const handed = JSON.stringify(keptDraft(slot));
    const question = {
      title: t("editor-hand-in-title"),
      text: t("editor-hand-in-text"),
      yes: t("editor-hand-in-yes"),
    };
    if (!(await ask(question))) return;
    setLocking(true);
    const isLocked = await lock(id, token, map).catch(toastError);
    if (!isLocked) {
      if (isLocked === false) toast(t("editor-other-locked"), { problem: true });
      onNotLocked?.();
      return setLocking(false);
    }
    // Another tab may have drawn on since.
    if (isSecret || JSON.stringify(keptDraft(slot)) === handed) forgetDraft(slot);
    await onLocked();
  };
  if (isLocking) return html`<p class="loading" role="status">${t("editor-locking")}</p>`;
  /** @param {import("./checking.js").Check | null} check */
  const actions = (check) =>
    !isClosed &&
    html`<${Button} kind="primary" icon="lock" disabled=${!check?.fits} onClick=${() => check && handIn(check.text)}>${t("editor-hand-in")}<//>`;
  return html`${isClosed && html`<p class="note small editor-closed">${t("editor-duel-kept")}</p>`}
    <${Workbench} key=${slot} slot=${slot} game=${game} boundTerms=${terms} isSecret=${isSecret} actions=${actions} />`;
}
