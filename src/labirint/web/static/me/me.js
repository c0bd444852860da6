// My page: a person's name, results and key.
import { needStyles } from "../app/assets.js";
import { address, navigate, useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { myName, NameField } from "../game/making.js";
import { TelegramButton } from "../game/telegram.js";
import { api, mayPass } from "../server/api.js";
import {
  catchUp,
  deleteMe,
  ensureKey,
  keepName,
  myKey,
  replaceKey,
  useMyKey,
  withKeyIfAny,
} from "../storage/person.js";
import { remember } from "../storage/storage.js";
import { unsettledGames } from "../storage/ties.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Form } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { useShared } from "../ui/shared.js";
import { toast, toastError } from "../ui/toast.js";
import { MyLinkDialog, PasteLink, takeKey } from "./link.js";
import { MyFriends, MyResults } from "./record.js";
import { renewSeats } from "./seats.js";
import { Strays } from "./strays.js";

needStyles("me/me.css");

/** @typedef {import("./record.js").Props} Props */

/** Somebody with nothing to keep gets no key. @returns {Promise<Props | null>} */
async function loadMe() {
  if (unsettledGames().length) await ensureKey();
  return withKeyIfAny(async (personKey) => {
    if (!personKey) return null;
    await catchUp();
    const me = await api("/api/me", { token: personKey });
    keepName(personKey, me.name);
    return { personKey, me };
  });
}

/** @param {{fragment: string}} props */
function Arrival({ fragment }) {
  const arrive = async () => {
    await takeKey(fragment).catch((error) => (mayPass(error) ? Promise.reject(error) : toastError(error)));
    // The address bar is what people copy, so the key does not stay in it.
    if (location.pathname.startsWith("/me")) navigate("/me", { replace: true });
  };
  const { problem, reload } = useLoaded(arrive, [fragment]);
  return html`<${Loading} problem=${problem} reload=${reload} />`;
}

/** @param {{personKey: string}} props */
function MyName({ personKey }) {
  const [name, setName] = useState(myName);
  const save = async () => {
    const me = await api("/api/me", { method: "PUT", token: personKey, body: { name } });
    keepName(personKey, me.name);
    toast(t("me-name-saved"));
  };
  return html`<${Form} class="card stack" onSubmit=${save}>
    <div class="row tight bottom">
      <div class="grow"><${NameField} value=${name} onChange=${setName} /></div>
      <${Button} type="submit">${t("me-name-save")}<//>
    </div>
  <//>`;
}

/** @param {string} what @returns {Promise<boolean>} */
const confirmed = (what) =>
  ask({ title: t(`me-${what}-title`), text: t(`me-${what}-hint`), yes: t(`me-${what}`), danger: true });

/** @param {Props & {onChanged: () => void}} props */
function MyKey({ personKey, me, onChanged }) {
  const [open, setOpen] = useState(false);
  const show = () => {
    remember("link-saved", true);
    setOpen(true);
  };
  const replace = async () => {
    if (!(await confirmed("replace"))) return;
    await replaceKey();
    toast(t("me-replaced"));
    show();
    await renewSeats();
  };
  const erase = async () => {
    if (!(await confirmed("delete"))) return;
    await deleteMe();
    toast(t("me-deleted"));
  };
  return html`<section class="card stack" aria-label=${t("me-key")}>
    <h2>${t("me-key")}</h2>
    <p>${t("me-key-hint")}</p>
    <div class="row">
      <${Button} kind="primary" icon="link" onClick=${show}>${t("me-link")}<//>
      <${TelegramButton} path="/api/me/telegram" token=${personKey} onClose=${onChanged}
        title=${t(me.telegram ? "me-telegram-again" : "me-telegram")} hint=${t("me-telegram-hint")} />
    </div>
    ${me.telegram && html`<p class="small muted">${t("me-telegram-linked")}</p>`}
    <div>
      <details><summary>${t("me-have-link")}</summary><${PasteLink} onTaken=${onChanged} /></details>
      <details><summary>${t("me-home-screen")}</summary><p>${t("me-home-screen-hint")}</p></details>
    </div>
    <div class="row">
      <${Button} icon="rotate" onClick=${replace}>${t("me-replace")}<//>
      <${Button} icon="trash" onClick=${erase}>${t("me-delete")}<//>
    </div>
    ${open && html`<${MyLinkDialog} personKey=${myKey() ?? personKey} onClose=${() => setOpen(false)} />`}
  </section>`;
}

function MyPage() {
  const { value, problem, reload } = useLoaded(loadMe, [useMyKey()]);
  if (value === undefined) return html`<${Loading} problem=${problem} reload=${reload} />`;
  return html`<div class="page narrow my-page">
    <h1>${t("page-me")}</h1>
    ${
      value
        ? html`<${MyName} key=${value.me.name} ...${value} /><${MyResults} ...${value} /><${MyFriends} ...${value} />
          <${MyKey} ...${value} onChanged=${reload} /><${Strays} ...${value} />`
        : html`<p>${t("me-nothing-yet")}</p>
          <section class="card stack"><h2>${t("me-have-link")}</h2><${PasteLink} onTaken=${reload} /></section>`
    }
    <div class="row"><${Button} href="/">${t("me-to-games")}<//></div>
  </div>`;
}

export function MePage() {
  const fragment = useShared(address).hash.slice(1);
  useTitle(t("page-me"));
  return fragment ? html`<${Arrival} fragment=${fragment} />` : html`<${MyPage} />`;
}
