// On a screen that all the players see, the notebook has only what everybody has heard, until its owner asks for their own.
import { t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { html, useEffect, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { NotebookDrawing } from "./drawing.js";

/** @param {import("./notebook.js").NotebookProps & {children: import("../ui/html.js").Children}} props `children` are the seat's own notebook */
export function Overlooked({ id, token, seq, game, children }) {
  const [isOwn, setOwn] = useState(false);
  const { value, problem } = useLoaded(() => api(`/api/games/${id}/notebook?common=true`, { token }), [seq]);
  // Every turn, and a screen that was put down, may bring other eyes.
  useEffect(() => setOwn(false), [seq]);
  useEffect(() => {
    const hide = () => setOwn(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const name = game?.you?.name ?? "";
  const look = async () =>
    setOwn(
      await ask({
        title: t("notebook-own"),
        text: t("notebook-own-text", { name }),
        yes: t("notebook-own-yes"),
      }),
    );
  if (isOwn) {
    return html`<div class="notebook-private">
      ${children}<${Button} kind="primary" icon="eye" onClick=${() => setOwn(false)}>${t("notebook-own-hide")}<//>
    </div>`;
  }
  if (!value)
    return html`<div class="notebook"><p class="loading" role="status">${problem ?? t("page-loading")}</p></div>`;
  return html`<${NotebookDrawing} drawing=${value} game=${game}>
    <span class="grow" /><${Button} kind="quiet" icon="eye" onClick=${look}>${t("notebook-own")}<//>
  <//>`;
}
