// The referee's screen: the live map, and every power.

import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { Facts } from "../game/facts.js";
import { Gathering } from "../game/gathering.js";
import { InviteButton, PrivateLinkButton } from "../game/links.js";
import { useLiveGame, useNotices } from "../game/live.js";
import { News } from "../game/news.js";
import { OptionFields } from "../game/options.js";
import { LiveView, Panel, Stage } from "../game/panel.js";
import { Players, Results } from "../game/players.js";
import { Souvenirs } from "../game/souvenirs.js";
import { StatusBar } from "../game/status.js";
import { titleOf } from "../game/titles.js";
import { needPart, partOf } from "../games/parts.js";
import { RulesButton } from "../rules/rules.js";
import { api } from "../server/api.js";
import { TableTalk } from "../talk/button.js";
import { Button } from "../ui/button.js";
import { Form, NumberField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { toast } from "../ui/toast.js";
import { AddBot, command, OrganiserPowers } from "./organiser.js";
import { PlayerDialog } from "./player.js";

/** @typedef {import("../game/live.js").Table} Table */
/** @typedef {import("../game/options.js").Options} Options */

needPart("play");

const MOST_ROUNDS = 100;

/** @param {{table: Table}} props */
function ForceRounds({ table }) {
  const [count, setCount] = useState(1);
  return html`<${Form} class="row bottom" onSubmit=${() => command(table, "round", { count })}>
    <${NumberField} label=${t("referee-rounds")} value=${count} least=${1} most=${MOST_ROUNDS} onChange=${setCount} />
    <${Button} class="grow" type="submit">${t("referee-force")}<//>
  <//>`;
}

/** @param {{table: Table, current: Options}} props */
function ChangeOptions({ table, current }) {
  const { value: choices } = useLoaded(() => api("/api/presets"), []);
  const [changes, setChanges] = useState(/** @type {Options} */ ({}));
  const apply = async () => {
    for (const [option, value] of Object.entries(changes)) {
      if (value !== current[option]) await command(table, "set", { option, value });
    }
    toast(t("referee-options-set"));
  };
  if (!choices) return null;
  return html`<details>
    <summary>${t("game-options")}</summary>
    <${Form} onSubmit=${apply}>
      <${OptionFields} limits=${choices.games[table.game.game].options} values=${{ ...current, ...changes }}
        onChange=${(/** @type {string} */ name, /** @type {Options[string]} */ value) => setChanges({ ...changes, [name]: value })} />
      <${Button} type="submit">${t("referee-set-options")}<//>
    <//>
  </details>`;
}

/** @param {{table: Table}} props */
function Powers({ table }) {
  const { game } = table;
  const paused = game.status === "paused";
  return html`<${OrganiserPowers} table=${table} settings=${game.options && html`<${ChangeOptions} table=${table} current=${game.options} />`}>
    <${Button} icon=${paused ? "play" : "pause"} onClick=${() => command(table, "pause", { paused: !paused })}>
      ${t(paused ? "referee-resume" : "referee-pause")}
    <//>
    ${game.pace && !paused && html`<${ForceRounds} table=${table} />`}
    <${partOf(game.game, "play").Powers} table=${table} />
  <//>`;
}

/** @param {{table: Table, connected: boolean, talk?: import("../talk/heard.js").Heard}} props */
function Desk({ table, connected, talk }) {
  const { id, hostToken, game } = table;
  const news = useNotices(table);
  const [chosen, setChosen] = useState("");
  useTitle(titleOf(game));
  const player = game.players.find(({ name }) => name === chosen);
  /** @param {import("../server/answers.js").PlayerView} player */
  const actions = ({ name }) =>
    html`<${Button} kind="quiet" icon="sliders" label=${t("referee-player", { name })} onClick=${() => setChosen(name)} />`;
  const view = (/** @type {number} */ labyrinth) =>
    game.labyrinths[labyrinth]?.commitment &&
    html`<${LiveView} id=${id} token=${hostToken} game=${game} labyrinth=${labyrinth} />`;
  const empty = !view(0) && !view(1) && html`<p class="loading">${t("game-awaits-labyrinths")}</p>`;
  const pages = {
    players: html`<${Gathering} table=${table} /><${Souvenirs} id=${id} game=${game} /><${Results} game=${game} />
      <${Players} game=${game} actions=${actions} /><${AddBot} table=${table} /><${News} ...${news} />`,
    powers: game.status !== "over" && html`<${Powers} table=${table} />`,
    game: html`<${PrivateLinkButton} table=${table} /><${Facts} game=${game} />`,
  };
  return html`<div class="play desk">
    <${StatusBar} game=${game} connected=${connected}>
      <${InviteButton} compact table=${table} /><${TableTalk} table=${table} heard=${talk} /><${RulesButton} compact game=${game.game} />
    <//>
    <div class="play-screen">
      <${Stage} views=${{ first: view(0) || empty, second: view(1) }} />
    </div>
    <${Panel} pages=${pages} />
    ${player && html`<${PlayerDialog} table=${table} player=${player} onClose=${() => setChosen("")} />`}
  </div>`;
}

/** @param {{id: string, hostToken: string}} props */
export function RefereePage({ id, hostToken }) {
  const { game, problem, connected, talk, reload } = useLiveGame(id, hostToken, true);
  if (problem || !game) return html`<${Loading} problem=${problem} reload=${reload} />`;
  return html`<${Desk} table=${{ id, hostToken, game }} connected=${connected} talk=${talk} />`;
}
