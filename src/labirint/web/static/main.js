// The page's frame, and which screen each path shows.
import { assetsLoaded } from "./app/assets.js";
import { address, followLinks } from "./app/router.js";
import { chosenLanguage, setLanguage, t } from "./app/words.js";
import { MeButton } from "./me/button.js";
import { Button } from "./ui/button.js";
import { Questions } from "./ui/dialog.js";
import { html, render, useEffect, useErrorBoundary, useRef } from "./ui/html.js";
import { Loading, lazy } from "./ui/loading.js";
import { useShared } from "./ui/shared.js";
import { Toasts } from "./ui/toast.js";

/** A path's named groups become its screen's props. @type {[RegExp, Function][]} */
const SCREENS = [
  [/^\/$/, lazy(async () => (await import("./home/home.js")).HomePage)],
  [/^\/new\/(?<kind>[\w-]+)$/, lazy(async () => (await import("./setup/setup.js")).SetupPage)],
  [/^\/g\/(?<id>[\w-]+)$/, lazy(async () => (await import("./game/game.js")).GamePage)],
  [/^\/g\/(?<id>[\w-]+)\/replay$/, lazy(async () => (await import("./replay/replay.js")).ReplayPage)],
  [/^\/rules\/(?<game>\w+)$/, lazy(async () => (await import("./rules/rules.js")).RulesPage)],
  [/^\/me$/, lazy(async () => (await import("./me/me.js")).MePage)],
  [/^\/daily$/, lazy(async () => (await import("./daily/daily.js")).DailyPage)],
  [/^\/ladder$/, lazy(async () => (await import("./ladder/ladder.js")).LadderPage)],
  [/^\/r$/, lazy(async () => (await import("./room/door.js")).DoorPage)],
  [/^\/r\/(?<id>[\w-]+)$/, lazy(async () => (await import("./room/room.js")).RoomPage)],
  [/^\/r\/(?<id>[\w-]+)\/screen$/, lazy(async () => (await import("./room/screen.js")).ScreenPage)],
  [/^\/editor$/, lazy(async () => (await import("./editor/editor.js")).EditorPage)],
  [/^\/tablet$/, lazy(async () => (await import("./tablet/tablet.js")).TabletPage)],
];

/** @param {string} path */
const screenAt = (path) => SCREENS.find(([pattern]) => pattern.test(path));

/** @param {{path: string}} props */
function Screen({ path }) {
  const [pattern, Page] = screenAt(path) ?? [];
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (!pattern) return html`<${Loading} problem=${t("page-not-found")} />`;
  if (crash) return html`<${Loading} problem=${t("page-trouble")} reload=${() => location.reload()} />`;
  return html`<${Page} ...${path.match(pattern)?.groups} />`;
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
      <${MeButton} />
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
