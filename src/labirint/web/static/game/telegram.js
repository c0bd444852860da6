// The other door to a game, on a server that runs the Telegram bot.

import { t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

/** @returns {string | null | undefined} */
function useBotName() {
  return useLoaded(() => api("/api/site"), []).value?.telegram_bot;
}

/** @param {{id: string}} props */
export function JoinInTelegram({ id }) {
  const bot = useBotName();
  if (!bot) return null;
  return html`<${Button} icon="send" href=${`https://t.me/${bot}?start=g_${id}`} target="_blank">
    ${t("game-telegram-join")}
  <//>`;
}

/** `path` is the route that gives the link. @param {{path: string, token: string, title: string, hint: string, onClose?: () => void}} props */
export function TelegramButton({ path, token, title, hint, onClose }) {
  const bot = useBotName();
  const [link, setLink] = useState("");
  if (!bot) return null;
  const ask = async () => setLink((await api(path, { token, method: "POST" })).url);
  const close = () => {
    setLink("");
    onClose?.();
  };
  return html`<${Button} icon="bell" onClick=${ask}>${title}<//>
    ${
      link &&
      html`<${Dialog} title=${title} onClose=${close}>
        <p>${hint}</p>
        <${Button} kind="primary" icon="send" href=${link} target="_blank">${t("game-telegram-open")}<//>
      <//>`
    }`;
}

/** @param {{id: string, token: string}} props */
export function LinkToTelegram({ id, token }) {
  return html`<${TelegramButton} path=${`/api/games/${id}/telegram`} token=${token}
    title=${t("game-telegram-link")} hint=${t("game-telegram-hint")} />`;
}
