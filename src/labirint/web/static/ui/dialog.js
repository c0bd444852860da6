import { closeOnBack } from "../app/router.js";
import { t } from "../app/words.js";
import { Button } from "./button.js";
import { classes, html, useId, useLayoutEffect, useRef } from "./html.js";
import { Shared, useShared } from "./shared.js";

/**
 * A modal dialog, open for as long as it is drawn. Escape and Back close it.
 * @param {{title: string, onClose: () => void, wide?: boolean, children: import("./html.js").Children}} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${dialog} class=${classes(wide && "wide")} aria-labelledby=${heading} onCancel=${cancel}>
    <div class="stack">
      <div class="row tight spread dialog-head">
        <h2 id=${heading}>${title}</h2>
        <${Button} kind="quiet" icon="close" label=${t("page-close")} onClick=${onClose} />
      </div>
      ${children}
    </div>
  </dialog>`;
}

/** @typedef {{title: string, text?: string, yes: string, danger?: boolean}} Question */

const asked = new Shared(/** @type {(Question & {answer: (yes: boolean) => void}) | null} */ (null));

/** Asks before something that cannot be taken back. @param {Question} question @returns {Promise<boolean>} */
export function ask(question) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => {
      asked.set(null);
      resolve(yes);
    };
    asked.value?.answer(false);
    asked.set({ ...question, answer });
  });
}

export function Questions() {
  const question = useShared(asked);
  if (!question) return null;
  const { title, text, yes, danger, answer } = question;
  return html`<${Dialog} title=${title} onClose=${() => answer(false)}>
    ${text && html`<p>${text}</p>`}
    <div class="row end">
      <${Button} onClick=${() => answer(false)}>${t("page-cancel")}<//>
      <${Button} kind=${danger ? "danger" : "primary"} onClick=${() => answer(true)}>${yes}<//>
    </div>
  <//>`;
}
