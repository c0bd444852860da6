// The link that carries a person's key: giving it, and taking it on another device.
import { needWords, t } from "../app/words.js";
import { LinkDialog } from "../game/links.js";
import { ApiError, api } from "../server/api.js";
import { catchUp, keepKey, myKey, withKeyIfAny } from "../storage/person.js";
import { remember } from "../storage/storage.js";
import { unsettledGames } from "../storage/ties.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";
import { renewSeats } from "./seats.js";

needWords("me", "game");

const KEY = /me_[\w-]{32,33}/;

/** @param {{personKey: string, onClose: () => void}} props */
export function MyLinkDialog({ personKey, onClose }) {
  return html`<${LinkDialog} title=${t("me-link")} hint=${t("me-link-hint")} path=${`/me#key=${personKey}`} onClose=${onClose} />`;
}

/** @param {import("../server/answers.js").Me} owner the link's */
async function agreesToMerge(owner) {
  const own = await withKeyIfAny(async (token) => token && api("/api/me", { token }));
  if (!own && !unsettledGames().length) return true;
  const text = t("me-merge-hint", { name: owner.name ?? t("page-default-name") });
  return ask({ title: t("me-merge-title"), text, yes: t("me-merge-yes") });
}

/** The link may be of any address that this server has had. @param {string} text a link or a bare key */
export async function takeKey(text) {
  const key = text.match(KEY)?.[0];
  if (!key) throw new ApiError(400, { detail: t("me-not-a-key") });
  /** @type {import("../server/answers.js").Me} */
  const owner = await api("/api/me", { token: key });
  if (key === myKey()) return toast(t("me-same-key"));
  if (!(await agreesToMerge(owner))) return;
  keepKey(key, owner.name);
  remember("link-saved", true);
  toast(t("me-key-taken"));
  await catchUp();
  await renewSeats();
}

/** @param {{onTaken: () => void}} props */
export function PasteLink({ onTaken }) {
  const [text, setText] = useState("");
  const take = async () => {
    await takeKey(text);
    setText("");
    onTaken();
  };
  return html`<${Form} onSubmit=${take}>
    <p>${t("me-paste-hint")}</p>
    <div class="row tight bottom">
      <div class="grow">
        <${TextField} label=${t("me-paste")} value=${text} onChange=${setText} required autocomplete="off" autocapitalize="off" spellcheck=${false} />
      </div>
      <${Button} type="submit">${t("me-paste-take")}<//>
    </div>
  <//>`;
}
