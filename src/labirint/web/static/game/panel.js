import { t } from "../app/words.js";
import { outlastCut } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html, useEffect, useState } from "../ui/html.js";
import { lazy } from "../ui/loading.js";
import { Tabs } from "../ui/tabs.js";

/** @typedef {Record<string, false | null | undefined | import("../ui/html.js").Children>} Pages */

// Files that fail to load cost a reload of the page, which a game in play should be spared.
export const LiveView = lazy(async () => {
  await outlastCut();
  return (await import("../replay/replay.js")).LiveView;
});

/** Beside the map on a wide screen, and below the buttons on a phone. @param {{pages: Pages}} props */
export function Panel({ pages }) {
  const names = Object.keys(pages).filter((name) => pages[name]);
  const [chosen, setChosen] = useState("");
  const open = names.includes(chosen) ? chosen : names[0];
  const tabs = names.map((name) => ({ name, label: t(`game-tab-${name}`) }));
  return html`<div class="panel" id="panel">
    <${Tabs} tabs=${tabs} value=${open} onChange=${setChosen} />
    <section key=${open} class="panel-body stack" tabindex="0" aria-label=${t(`game-tab-${open}`)}>${pages[open]}</section>
  </div>`;
}

/** On a phone, it goes down to the panel, and from there back up to the game. */
export function PanelButton() {
  const [isDown, setDown] = useState(false);
  useEffect(() => {
    const look = () => setDown(scrollY > innerHeight / 4);
    window.addEventListener("scroll", look, { passive: true });
    return () => window.removeEventListener("scroll", look);
  }, []);
  const go = () => (isDown ? scrollTo(0, 0) : document.getElementById("panel")?.scrollIntoView());
  return html`<${Button} kind="quiet" class="on-phone" icon=${isDown ? "north" : "list"}
    label=${t(isDown ? "turn-back" : "turn-more")} onClick=${go} />`;
}

/** The large picture. When a better view appears first in the list, it is shown. @param {{views: Pages}} props */
export function Stage({ views }) {
  const names = Object.keys(views).filter((name) => views[name]);
  const [chosen, setChosen] = useState({ name: "", among: "" });
  const open = chosen.among === names.join() ? chosen.name : names[0];
  const tabs = names.map((name) => ({ name, label: t(`game-view-${name}`) }));
  const choose = (/** @type {string} */ name) => setChosen({ name, among: names.join() });
  return html`<div class="stage">
    ${names.length > 1 && html`<${Tabs} tabs=${tabs} value=${open} onChange=${choose} />`}
    <div class="stage-frame"><div key=${open} class="stage-view">${views[open]}</div></div>
  </div>`;
}
