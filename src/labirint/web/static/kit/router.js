// Paths without page loads. A plain <a href> to one of the page's own paths is all that a screen needs.
import { Shared } from "./shared.js";
import { useEffect } from "./ui.js";
import { t } from "./words.js";

const here = () => new URL(location.href);

export const address = new Shared(here());

/** @param {string} path @param {{replace?: boolean}} [how] */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  address.set(here());
}

/** @param {(path: string) => boolean} isScreen */
export function followLinks(isScreen) {
  window.addEventListener("popstate", () => address.set(here()));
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
