// What the referee can do about one player.

import { t } from "../app/words.js";
import { LinkDialog } from "../game/links.js";
import { REPORTS_AT_ONCE } from "../game/live.js";
import { useReading } from "../play/orders.js";
import { History } from "../play/reports.js";
import { api, newKey } from "../server/api.js";
import { Button } from "../ui/button.js";
import { ask, Dialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { classes, html, useMemo, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { toast } from "../ui/toast.js";
import { command } from "./organiser.js";

/** @typedef {import("../game/live.js").Table} Table */

/** @param {{table: Table, name: string}} props */
function EnterOrder({ table: { id, hostToken, game }, name }) {
  const [text, setText] = useState("");
  const { reading, problem } = useReading({ id, game }, text);
  // Sent again after a lost answer, the same order must not play twice.
  const key = useMemo(newKey, [text]);
  const send = async () => {
    await api(`/api/games/${id}/entered-orders`, { token: hostToken, body: { name, text, key } });
    setText((now) => (now === text ? "" : now));
    toast(t("referee-order-entered"));
  };
  return html`<${Form} onSubmit=${send}>
    <div class="row tight bottom">
      <div class="grow"><${TextField} label=${t("referee-order")} value=${text} onChange=${setText} required /></div>
      <${Button} type="submit" icon="send" label=${t("turn-send")} />
    </div>
    ${(reading || problem) && html`<p class=${classes("note", problem && "problem")} role="status">${problem ?? reading?.text}</p>`}
  <//>`;
}

/** With what killed them. @param {{table: Table, name: string}} props */
function Log({ table: { id, hostToken, game }, name }) {
  const [kept, setKept] = useState(REPORTS_AT_ONCE);
  const [all] = useState(/** @type {import("../server/answers.js").SeatReport[]} */ ([]));
  const readOn = async () => {
    for (let more = true; more; ) {
      const after = all.length;
      const page = await api(
        `/api/games/${id}/reports?${new URLSearchParams({ player: name, after: `${after}` })}`,
        {
          token: hostToken,
        },
      );
      all.splice(after, page.reports.length, ...page.reports);
      more = page.more;
    }
    return [...all];
  };
  const { value = [], problem } = useLoaded(readOn, [game.watched]);
  if (problem) return html`<p class="note problem">${problem}</p>`;
  return html`<${History} game=${game.game} reports=${value.slice(-kept)} onEarlier=${() => setKept(kept + REPORTS_AT_ONCE)} />`;
}

/** @param {{table: Table, keep: string}} props */
function OldLinks({ table: { id, hostToken }, keep }) {
  const [areRevoked, setRevoked] = useState(false);
  const revoke = async () => {
    await api(`/api/games/${id}/only-link`, { method: "PUT", token: hostToken, body: { token: keep } });
    setRevoked(true);
  };
  return html`<${Form} class="note stack" onSubmit=${revoke}>
    <p role="status">${t(areRevoked ? "referee-revoked" : "referee-old-links")}</p>
    ${!areRevoked && html`<${Button} kind="danger" type="submit">${t("referee-revoke")}<//>`}
  <//>`;
}

/** @param {{table: Table, player: import("../server/answers.js").PlayerView, onClose: () => void}} props */
export function PlayerDialog({ table, player, onClose }) {
  const { id, hostToken, game } = table;
  const { name } = player;
  const [newToken, setNewToken] = useState("");
  const isPlaying = game.status !== "over" && !player.left && player.running !== false;
  const relink = async () => {
    if (
      await ask({
        title: t("referee-relink"),
        text: t("referee-relink-hint", { name }),
        yes: t("referee-relink-yes"),
      })
    ) {
      setNewToken((await api(`/api/games/${id}/links`, { token: hostToken, body: { name } })).token);
    }
  };
  const remove = async () => {
    const question = {
      title: t("referee-remove-title", { name }),
      text: t("referee-remove-hint"),
      danger: true,
    };
    if (await ask({ ...question, yes: t("referee-remove") })) await command(table, "remove", { name });
  };
  if (newToken) {
    return html`<${LinkDialog} title=${t("referee-relink")} hint=${t("referee-relinked", { name })}
      path=${`/g/${id}#seat=${newToken}`} onClose=${onClose}>
      <${OldLinks} table=${table} keep=${newToken} />
    <//>`;
  }
  return html`<${Dialog} title=${name} onClose=${onClose}>
    ${isPlaying && !player.bot && html`<${EnterOrder} table=${table} name=${name} />`}
    <div class="row">
      ${
        isPlaying &&
        player.asleep === false &&
        !player.bot &&
        html`<${Button} icon="moon" onClick=${() => command(table, "sleep", { name })}>${t("referee-sleep")}<//>`
      }
      ${!player.bot && html`<${Button} icon="link" onClick=${relink}>${t("referee-relink")}<//>`}
      ${isPlaying && html`<${Button} kind="danger" onClick=${remove}>${t("referee-remove")}<//>`}
    </div>
    <h3>${t("game-tab-reports")}</h3>
    <${Log} table=${table} name=${name} />
  <//>`;
}
