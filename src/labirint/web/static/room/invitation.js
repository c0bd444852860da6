// The two ways into a room: its QR code, and its digits.

import { needStyles } from "../app/assets.js";
import { t } from "../app/words.js";
import { linkTo } from "../game/links.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loading.js";

needStyles("game/game.css");

/** In threes, to read out. @param {string} code */
const spaced = (code) => code.replace(/(\d{3})(?=\d)/g, "$1 ");

/** @param {{room: import("./live.js").Room}} props */
export function WayIn({ room: { id, code, locked } }) {
  const { value } = useLoaded(() => linkTo(`/r/${id}`), [id]);
  if (locked) return html`<p class="way-in way-locked"><${Icon} name="lock" /> ${t("room-is-locked")}</p>`;
  const door = value?.link.replace(/^https?:\/\//, "").replace(`/${id}`, "");
  return html`<div class="way-in">
    ${value && html`<img class="way-qr" src=${value.qr} alt=${t("room-qr")} />`}
    ${
      code &&
      html`<p class="way-words">
        <span>${t("room-scan-or-open")}</span> <b class="way-door">${door}</b>
        <span>${t("room-and-enter")}</span> <b class="way-code">${spaced(code)}</b>
      </p>`
    }
    ${value && !value.reachable && html`<p class="note small">${t("game-link-local")} <code class="command">labirint serve --share</code></p>`}
  </div>`;
}
