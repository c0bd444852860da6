import { explain } from "./api.js";
import { Button } from "./button.js";
import { html, useEffect, useState } from "./ui.js";
import { language, t } from "./words.js";

/**
 * Loads again when `inputs` or the language change; the old value stays until the new one comes.
 * @template T
 * @param {() => Promise<T>} load @param {unknown[]} inputs
 * @returns {{value?: T, problem?: string, reload: () => void}}
 */
export function useLoaded(load, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{value?: T, problem?: string}} */ ({}));
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ problem: explain(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt, language()]);
  return { ...outcome, reload: () => setAttempt(attempt + 1) };
}

/** Stands in for what has not loaded. @param {{problem?: string, reload?: () => void}} props */
export function Loading({ problem, reload }) {
  if (!problem) return html`<p class="loading" role="status">${t("page-loading")}</p>`;
  return html`<div class="page narrow">
    <p class="note problem" role="alert">${problem}</p>
    <div class="row">
      ${reload && html`<${Button} kind="primary" onClick=${reload}>${t("page-retry")}<//>`}
      <${Button} href="/">${t("page-home")}<//>
    </div>
  </div>`;
}
