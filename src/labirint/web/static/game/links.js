// Invitations and private links, with their QR codes.

import { t } from "../app/words.js";
import { api, request } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { LinkBox } from "../ui/share.js";

/** @typedef {import("./live.js").Table} Table */

const isLocal = () => ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);

/** Whoever started the server sees it as localhost, which nobody else can open. @param {string} path */
export async function linkTo(path) {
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

/** @param {{title: string, hint: string, path: string, onClose: () => void, children?: import("../ui/html.js").Children}} props */
export function LinkDialog({ title, hint, path, onClose, children }) {
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <p>${hint}</p>
    ${children}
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

/** @param {{title: string, hint: string, id: string, tokens: Record<string, string>}} props */
function TokenLinkButton({ title, hint, id, tokens }) {
  const [open, setOpen] = useState(false);
  // An old token may end in a sign that chats cut off. The server takes it with an x too, as hosting/tokens.py says.
  const fragment = String(new URLSearchParams(tokens)).replace(/[-_]$/, "$&x");
  return html`<${Button} icon="link" onClick=${() => setOpen(true)}>${title}<//>
    ${open && html`<${LinkDialog} title=${title} hint=${hint} path=${`/g/${id}#${fragment}`} onClose=${() => setOpen(false)} />`}`;
}

/** A seat's link opens that seat and no more. An organiser who plays has a second, with their powers. @param {{table: Table}} props */
export function PrivateLinkButton({ table: { id, token, hostToken, game } }) {
  const organises =
    token && hostToken && hostToken !== token && game.organiser === "player" && game.mode !== "solo";
  return html`<${TokenLinkButton} id=${id} title=${t("game-private-link")} hint=${t("game-private-link-hint")}
      tokens=${token ? { seat: token } : { host: hostToken }} />
    ${
      organises &&
      html`<${TokenLinkButton} id=${id} title=${t("page-organiser-link")} hint=${t("page-organiser-link-hint")}
        tokens=${{ seat: token, host: hostToken }} />`
    }`;
}
