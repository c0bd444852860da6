// The page's frame, and which screen each path shows.
import { assetsLoaded } from "./kit/assets.js";
import { Button } from "./kit/button.js";
import { Questions } from "./kit/dialog.js";
import { Loading } from "./kit/loading.js";
import { address, followLinks } from "./kit/router.js";
import { useShared } from "./kit/shared.js";
import { Toasts } from "./kit/toast.js";
import { html, render, useEffect, useErrorBoundary, useRef, useState } from "./kit/ui.js";
import { chosenLanguage, setLanguage, t } from "./kit/words.js";

/** A path's named groups become its screen's props. @type {[RegExp, () => Promise<Function>][]} */
const SCREENS = [
  [/^\/$/, async () => (await import("./home/home.js")).HomePage],
  [/^\/new\/(?<kind>ring|race|duel|solo)$/, async () => (await import("./setup/setup.js")).SetupPage],
  [/^\/g\/(?<id>[\w-]+)$/, async () => (await import("./game/game.js")).GamePage],
  [/^\/g\/(?<id>[\w-]+)\/replay$/, async () => (await import("./replay/replay.js")).ReplayPage],
  [/^\/rules\/(?<game>ring|treasure)$/, async () => (await import("./rules/rules.js")).RulesPage],
  [/^\/editor$/, async () => (await import("./editor/editor.js")).EditorPage],
  [/^\/tablet$/, async () => (await import("./tablet/tablet.js")).TabletPage],
];

/** @param {string} path */
const screenAt = (path) => SCREENS.find(([pattern]) => pattern.test(path));

/** @param {{path: string}} props */
function Screen({ path }) {
  const [pattern, load] = screenAt(path) ?? [];
  const [loaded, setLoaded] = useState(/** @type {{Page?: Function, failed?: boolean}} */ ({}));
  const [crash] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    load?.()
      .then((Page) => assetsLoaded().then(() => setLoaded({ Page })))
      .catch((error) => {
        console.error(error);
        setLoaded({ failed: true });
      });
  }, []);
  if (!pattern) return html`<${Loading} problem=${t("page-not-found")} />`;
  if (crash || loaded.failed) {
    return html`<${Loading} problem=${t(crash ? "page-trouble" : "page-offline")} reload=${() => location.reload()} />`;
  }
  return loaded.Page ? html`<${loaded.Page} ...${path.match(pattern)?.groups} />` : html`<${Loading} />`;
}

function App() {
  const language = useShared(chosenLanguage);
  const path = useShared(address).pathname.replace(/(.)\/$/, "$1");
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const other = language === "ru" ? "en" : "ru";
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useEffect(() => {
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);
  return html`
    <header class="masthead">
      <${Button} kind="quiet" class="brand" href="/" icon="labyrinth">${t("page-brand")}<//>
      <${Button} kind="quiet" icon="globe" lang=${other} onClick=${() => setLanguage(other)}>
        ${t("page-other-language")}
      <//>
    </header>
    <main ref=${main} tabindex="-1"><${Screen} key=${path} path=${path} /></main>
    <${Questions} />
    <${Toasts} />
  `;
}

followLinks((path) => Boolean(screenAt(path)));
assetsLoaded().then(() =>
  render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app"))),
);
