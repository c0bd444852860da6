// A map as a file, and as sheets to print.

import { language, t } from "../app/words.js";
import { request } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { saveFile } from "../ui/files.js";
import { html } from "../ui/html.js";

/** @param {{check: import("./checking.js").Check, onClose: () => void}} props */
export function Downloads({ check: { draft, text, playable }, onClose }) {
  const name = draft.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || draft.game;
  /** @param {string} sheet @param {string} format @param {string} label */
  const paper = (sheet, format, label) => {
    const save = async () => {
      const response = await request("/api/paper", { body: { map: text, sheet, format, lang: language() } });
      saveFile(`${name}-${sheet}.${format}`, await response.blob());
    };
    return html`<${Button} icon="download" disabled=${!playable} onClick=${save}>${label}<//>`;
  };
  return html`<${Dialog} title=${t("editor-download")} onClose=${onClose}>
    <${Button} icon="download" onClick=${() => saveFile(`${name}.toml`, new Blob([text]))}>${t("editor-map-file")}<//>
    <p class="small muted">${t("editor-map-file-hint")}</p>
    ${paper("host", "pdf", t("editor-host-sheet"))}${paper("player", "pdf", t("editor-player-sheet"))}
    ${paper("host", "png", t("editor-picture"))}
    <p class="small muted">${t(playable ? "editor-paper-hint" : "editor-paper-unplayable")}</p>
  <//>`;
}
