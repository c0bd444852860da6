// A game by post may outlast this browser's storage, so its player is asked to save their link.
import { needStyles } from "../app/assets.js";
import { t } from "../app/words.js";
import { useMyKey } from "../storage/person.js";
import { recall, remember, useWatched } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { UNITS } from "../ui/time.js";
import { MyLinkDialog } from "./link.js";

needStyles("me/me.css");

/** @param {import("../server/answers.js").GameView} game */
const isByPost = ({ mode, status, pace }) =>
  status !== "over" && (mode === "duel" || (mode !== "solo" && (pace?.round_deadline_s ?? 0) >= UNITS.hours));

/** @param {{game: import("../server/answers.js").GameView}} props */
export function SaveMyLink({ game }) {
  const key = useMyKey();
  const [open, setOpen] = useState(false);
  useWatched("link-saved");
  if (!key || recall("link-saved", false) || !isByPost(game)) return null;
  const done = () => remember("link-saved", true);
  return html`<aside class="row tight reminder" aria-label=${t("me-link")}>
    <p class="small grow">${t("me-remind")}</p>
    <${Button} onClick=${() => setOpen(true)}>${t("me-remind-save")}<//>
    <${Button} kind="quiet" icon="close" label=${t("me-remind-no")} onClick=${done} />
    ${open && html`<${MyLinkDialog} personKey=${key} onClose=${done} />`}
  </aside>`;
}
