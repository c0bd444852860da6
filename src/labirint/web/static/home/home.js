import { needStyles } from "../app/assets.js";
import { useTitle } from "../app/router.js";
import { hasWords, needWords, t } from "../app/words.js";
import { hasGuide, playAlone, startGuide } from "../game/making.js";
import { Sketch } from "../game/sketch.js";
import { kindOf } from "../game/titles.js";
import { easiestFirst, sharedKinds } from "../games/traits.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { Habits } from "./habits.js";
import { MyGames, PublicGames, useMyGames } from "./lists.js";
import { Shelf, Tile } from "./tile.js";

needWords("home");
needStyles("home/home.css");

/** @param {{game: string}} props */
function GameCard({ game }) {
  const name = t(`name-game-${game}`);
  return html`<section class="card game-card" aria-label=${name}>
    <h2>${name}</h2>
    <p>${t("home-about", { game })}</p>
    <${Sketch} game=${game} />
    <div class="row tight">
      <${Button} kind="primary" onClick=${() => playAlone(game)}>${t("home-play")}<//>
      ${hasGuide(game) && html`<${Button} onClick=${() => startGuide(game)}>${t("home-learn")}<//>`}
      <${Button} kind="quiet" href=${`/rules/${game}`}>${t("page-rules")}<//>
    </div>
  </section>`;
}

/** @param {string} name @param {string} icon @param {string} href */
function tile(name, icon, href) {
  return html`<${Tile} icon=${icon} title=${t(`home-${name}`)} hint=${t(`home-${name}-hint`)} href=${href} />`;
}

/** @type {Record<string, string>} */
const MODE_ICONS = { group: "people", duel: "swords", race: "flag" };

/** @param {{game: string, mode: string, name: string}} kind */
function kindTile({ game, mode, name }) {
  const hint = t(hasWords(`home-${name}-hint`) ? `home-${name}-hint` : `game-pitch-${mode}`);
  return html`<${Tile} icon=${MODE_ICONS[mode]} title=${kindOf({ game, mode })} hint=${hint} href=${`/new/${name}`} />`;
}

export function HomePage() {
  const { entries, isLoading, isAwaited } = useMyGames();
  useTitle(isAwaited ? `● ${t("game-your-turn")}` : "");
  // Drawn whole, so that the list does not push a button from under a finger.
  if (isLoading) return html`<${Loading} />`;
  const isBack = entries.length > 0;
  const list = html`<${MyGames} key="mine" entries=${entries} />`;
  return html`<div class="page home">
    <div class="stack heading welcome">
      <h1>${t("home-heading")}</h1>
      <p>${t("home-lead")}</p>
    </div>
    ${isAwaited && list}
    ${isBack && html`<${Habits} />`}
    <div class="games">${easiestFirst().map((game) => html`<${GameCard} game=${game} />`)}</div>
    ${!isBack && html`<${Habits} />`}
    ${!isAwaited && list}
    <${Shelf} title=${t("home-together")}>
      ${tile("room", "screen", "/r")}${sharedKinds().map(kindTile)}
    <//>
    <${Shelf} title=${t("home-more")}>
      ${tile("bot", "bot", "/new/duel?bot")}${tile("solo", "sliders", "/new/solo")}
      ${tile("editor", "pencil", "/editor")}${tile("tablet", "tablet", "/tablet")}
    <//>
    <${PublicGames} />
  </div>`;
}
