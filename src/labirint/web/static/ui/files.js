import { Button } from "./button.js";
import { html, useRef } from "./html.js";
import { toastError } from "./toast.js";

/** Hands the player a file. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{onFile: (file: File) => unknown, children: import("./html.js").Children}} props */
export function FileButton({ onFile, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const picked = async ({ currentTarget }) => {
    const file = currentTarget.files?.[0];
    try {
      if (file) await onFile(file);
    } catch (error) {
      toastError(error);
    }
    currentTarget.value = "";
  };
  return html`<${Button} icon="upload" onClick=${() => picker.current?.click()}>${children}<//>
    <input type="file" hidden ref=${picker} onChange=${picked} />`;
}
