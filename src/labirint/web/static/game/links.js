// Invitations and private links, with their QR codes.
import { api, request } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { Dialog } from "../kit/dialog.js";
import { useLoaded } from "../kit/loading.js";
import { LinkBox } from "../kit/share.js";
import { html, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";

/** @typedef {import("./types.js").Table} Table */

const isLocal = () => ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);

/** Whoever started the server sees it as localhost, which nobody else can open. @param {string} path */
async function linkTo(path) {
  const shared = isLocal() ? (await api("/api/site")).address : location.origin;
  const link = (shared ?? location.origin).replace(/\/$/, "") + path;
  const picture = await (await request("/api/qr", { body: { text: link } })).text();
  return { link, reachable: Boolean(shared), qr: `data:image/svg+xml,${encodeURIComponent(picture)}` };
}

/** @param {{label: string, path: string}} props */
export function SharedLink({ label, path }) {
  const { value, problem } = useLoaded(() => linkTo(path), [path]);
  if (!value && !problem) return html`<p class="muted">${t("page-loading")}</p>`;
  return html`<div class="stack">
    ${value && !value.reachable && html`<p class="note small">${t("game-link-local")} <code class="command">labirint serve --share</code></p>`}
    <${LinkBox} label=${label} link=${value?.link ?? location.origin + path} />
    ${value && html`<img class="qr" src=${value.qr} alt=${t("game-qr")} />`}
  </div>`;
}

/** @param {{title: string, hint: string, path: string, onClose: () => void}} props */
export function LinkDialog({ title, hint, path, onClose }) {
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <p>${hint}</p>
    <${SharedLink} label=${title} path=${path} />
  <//>`;
}

/** @param {{table: Table, compact?: boolean}} props */
export function InviteButton({ table: { id, game }, compact }) {
  const [open, setOpen] = useState(false);
  if (!game.joinable) return null;
  const look = compact
    ? { kind: "quiet", label: t("game-invite") }
    : { kind: "primary", children: t("game-invite") };
  return html`<${Button} icon="people" ...${look} onClick=${() => setOpen(true)} />
    ${open && html`<${LinkDialog} title=${t("game-invite-title")} hint=${t("game-invite-hint")} path=${`/g/${id}`} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{table: Table}} props */
export function PrivateLinkButton({ table: { id, token, hostToken } }) {
  const [open, setOpen] = useState(false);
  const tokens = new URLSearchParams({
    ...(token && { seat: token }),
    ...(hostToken && { host: hostToken }),
  });
  return html`<${Button} icon="link" onClick=${() => setOpen(true)}>${t("game-private-link")}<//>
    ${open && html`<${LinkDialog} title=${t("game-private-link")} hint=${t("game-private-link-hint")} path=${`/g/${id}#${tokens}`} onClose=${() => setOpen(false)} />`}`;
}
