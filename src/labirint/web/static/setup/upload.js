import { t } from "../app/words.js";
import { api, explain } from "../server/api.js";
import { FileButton } from "../ui/files.js";
import { html, useState } from "../ui/html.js";

const LARGEST_BYTES = 2_000_000;

/** The server's reading of a map file, which may be in any encoding: its `text`, `draft` and `faults`. @param {Blob} file */
export async function readMapFile(file) {
  // This much is enough for the server to say that a file is too large.
  const bytes = new Uint8Array(await file.slice(0, LARGEST_BYTES).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return api("/api/maps/read", { body: { file: btoa(binary) } });
}

/** Takes a map file, and lists what is wrong with it. @param {{onMap: (text: string, name: string, options: import("../game/options.js").Options) => unknown}} props */
export function MapUpload({ onMap }) {
  const [problem, setProblem] = useState("");
  const take = async (/** @type {File} */ file) => {
    setProblem("");
    try {
      const { text, draft, playable, faults } = await readMapFile(file);
      if (playable) await onMap(text, file.name, draft.rules);
      else setProblem(faults.map((/** @type {{text: string}} */ fault) => fault.text).join("\n"));
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return html`<${FileButton} onFile=${take}>${t("page-upload-map")}<//>
    ${problem && html`<p class="note problem" role="alert">${problem}</p>`}`;
}
