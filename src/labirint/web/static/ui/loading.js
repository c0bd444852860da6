import { assetsLoaded } from "../app/assets.js";
import { language, t } from "../app/words.js";
import { explain, mayPass, outlastCut, pauseAfterFailure } from "../server/api.js";
import { Button } from "./button.js";
import { html, useCallback, useEffect, useState } from "./html.js";

/**
 * Loads again when `inputs` or the language change, and by itself after a cut; the old value stays until the new one comes.
 * @template T
 * @param {() => Promise<T>} load @param {unknown[]} inputs
 * @returns {{value?: T, problem?: string, reload: () => void}}
 */
export function useLoaded(load, inputs) {
  const [outcome, setOutcome] = useState(/** @type {{value?: T, problem?: string}} */ ({}));
  const [attempt, setAttempt] = useState(0);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      async (error) => {
        if (wanted) setOutcome({ problem: explain(error) });
        if (mayPass(error)) await pauseAfterFailure().then(() => wanted && reload());
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt, language()]);
  return { ...outcome, reload };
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

/** A component whose files are fetched when it is first drawn. @param {() => Promise<Function>} load */
export function lazy(load) {
  /** @type {Function | undefined} */
  let Loaded;
  return (/** @type {Record<string, unknown>} */ props) => {
    const [outcome, setOutcome] = useState("");
    useEffect(() => {
      let wanted = true;
      const fetchAll = async () => {
        const component = await load();
        await assetsLoaded();
        Loaded = component;
        setOutcome("loaded");
      };
      fetchAll().catch(async (error) => {
        setOutcome("failed");
        if (!(await outlastCut())) console.error(error);
        else if (wanted) location.reload();
      });
      return () => {
        wanted = false;
      };
    }, []);
    if (Loaded) return html`<${Loaded} ...${props} />`;
    // A browser remembers a module that failed to load, so only a reload helps.
    return html`<${Loading} problem=${outcome === "failed" && t("page-offline")} reload=${() => location.reload()} />`;
  };
}
