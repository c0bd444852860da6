import { t } from "../app/words.js";
import { Button } from "./button.js";
import { html, useRef } from "./html.js";
import { toast } from "./toast.js";

/** A link to copy or send. Over plain HTTP there is no clipboard API. @param {{label: string, link: string}} props */
export function LinkBox({ label, link }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const select = () => box.current?.select();
  const copy = async () => {
    select();
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(t(written || document.execCommand("copy") ? "page-copied" : "page-copy-by-hand"));
  };
  // Closing the share sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return html`<div class="stack">
    <input type="text" readonly aria-label=${label} value=${link} ref=${box} onFocus=${select} />
    <div class="row halves">
      <${Button} kind="primary" icon="copy" onClick=${copy}>${t("page-copy")}<//>
      ${"share" in navigator && html`<${Button} icon="send" onClick=${share}>${t("page-share")}<//>`}
    </div>
  </div>`;
}
