// Paths without page loads. A plain <a href> to one of the page's own paths is all that a screen needs.

import { useEffect } from "../ui/html.js";
import { Shared } from "../ui/shared.js";
import { t } from "./words.js";

/** A link in a sentence often takes the full stop or the bracket with it. The escapes are » … and ". */
const STRAY = /(?:[.,;:!?)\]"']|%C2%BB|%E2%80%A6|%22)+$/i;

function here() {
  const tidy = new URL(location.href.replace(STRAY, ""));
  if (tidy.href !== location.href) history.replaceState(history.state, "", tidy);
  return tidy;
}

export const address = new Shared(here());

/** @param {string} path @param {{replace?: boolean}} [how] */
export function navigate(path, { replace = false } = {}) {
  if (replace) history.replaceState(history.state, "", path);
  else history.pushState(null, "", path);
  step = history.state;
  address.set(here());
}

// Dialogs share one extra step in the history, `over` the screen's own. Taking it away again would race with
// whatever the dialog's button does next, so it stays, and Back passes through it when nothing is open.
/** @type {{over?: number, under?: number} | null} */
let step = history.state;
/** @type {(() => void)[]} */
const closers = [];

function addStepForDialogs() {
  if (step?.over || !closers.length) return;
  const mark = Date.now();
  history.replaceState({ under: mark }, "");
  step = { over: mark };
  history.pushState(step, "");
}

/** @param {() => void} close @returns {() => void} call it once the thing has closed */
export function closeOnBack(close) {
  closers.push(close);
  addStepForDialogs();
  return () => closers.splice(closers.indexOf(close), 1);
}

function followHistory() {
  const left = step;
  step = history.state;
  if (!left?.over || left.over !== step?.under) return address.set(here());
  history.replaceState(step, "", address.value);
  if (!closers.length) return history.back();
  closers.at(-1)?.();
  setTimeout(addStepForDialogs);
}

/** @param {(path: string) => boolean} isScreen */
export function followLinks(isScreen) {
  window.addEventListener("popstate", followHistory);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (link.origin !== location.origin || !isScreen(link.pathname)) return;
    if (link.hash && link.pathname === location.pathname) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** The tab's title. @param {string} title */
export function useTitle(title) {
  const full = [title, t("page-brand")].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = full;
  }, [full]);
}
