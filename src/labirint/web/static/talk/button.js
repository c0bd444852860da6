// Talk beside a game: one button with the unread count, and a glimpse of each new message. It takes no room from the map.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { classes, html, useEffect, useState } from "../ui/html.js";
import { useConversation } from "./conversation.js";
import { Words } from "./reactions.js";
import { Talk } from "./talk.js";

/** @typedef {import("./conversation.js").Conversation} Conversation */

const GLIMPSE_MS = 4000;
const MOST_COUNTED = 9;

/** @param {{talk: Conversation}} props */
function Glimpse({ talk }) {
  const latest = talk.messages.at(-1);
  const [passed, setPassed] = useState(talk.rules.last_seq);
  useEffect(() => {
    const timer = setTimeout(() => setPassed((now) => Math.max(now, latest?.seq ?? 0)), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [latest?.seq]);
  return html`<div aria-live="polite">
    ${latest && latest.seq > passed && html`<p key=${latest.seq} class="talk-glimpse"><b><bdi>${latest.name}</bdi></b> <${Words} text=${latest.text} reaction=${latest.reaction} rules=${talk.rules} /></p>`}
  </div>`;
}

/** @param {{talk: Conversation | null}} props */
export function TalkButton({ talk }) {
  const [open, setOpen] = useState(false);
  if (!talk || (talk.rules.mode === "off" && !talk.hostToken && !talk.letters.length && !open)) return null;
  const count = talk.unread.length;
  const isStuck = talk.letters.some(({ item }) => !item.seq);
  const mark = count > MOST_COUNTED ? `${MOST_COUNTED}+` : count || (isStuck && "…");
  const close = () => setOpen(false);
  return html`<${Button} kind="quiet" class="icon-only talk-button" icon="talk" label=${t("talk-open", { count })} onClick=${() => setOpen(true)}>
      ${mark && html`<span class=${classes("talk-mark", !count && "talk-mark-waiting")}>${mark}</span>`}
    <//>
    ${
      open
        ? html`<${Dialog} title=${t("talk-title")} onClose=${close}><${Talk} talk=${talk} onReacted=${close} /><//>`
        : html`<${Glimpse} talk=${talk} />`
    }`;
}

/** @param {{table: import("../game/live.js").Table, heard?: import("./heard.js").Heard}} props */
export function TableTalk({ table: { id, token, hostToken, game }, heard }) {
  const people = game.players.flatMap(({ name, bot }, seat) =>
    bot && bot !== "own" ? [] : [{ seat, name }],
  );
  const isAlone = people.length < 2 && game.organiser === "player" && !game.joinable;
  const talk = useConversation({
    path: `/api/games/${id}`,
    token: token ?? hostToken ?? "",
    hostToken,
    seat: game.you?.seat ?? null,
    people,
    heard,
  });
  return !isAlone && html`<${TalkButton} talk=${talk} />`;
}
