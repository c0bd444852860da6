// A seat's screen, from the first order to the result.

import { needStyles } from "../app/assets.js";
import { useTitle } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { DuelLobby } from "../game/duel.js";
import { Facts } from "../game/facts.js";
import { Gathering } from "../game/gathering.js";
import { InviteButton } from "../game/links.js";
import { useLiveGame, useNotices } from "../game/live.js";
import { News, useUrgentNews } from "../game/news.js";
import { LiveView, Panel, PanelButton, Stage } from "../game/panel.js";
import { Players, Results } from "../game/players.js";
import { StatusBar } from "../game/status.js";
import { titleOf } from "../game/titles.js";
import { needPart, partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { Coach } from "../guide/coach.js";
import { LevelIdea } from "../ladder/idea.js";
import { Notebook } from "../notebook/notebook.js";
import { AddBot, OrganiserPowers } from "../referee/organiser.js";
import { RulesButton } from "../rules/rules.js";
import { TableTalk } from "../talk/button.js";
import { classes, html, useState } from "../ui/html.js";
import { Loading } from "../ui/loading.js";
import { useNotification } from "./attention.js";
import { Controls, isPlayedByPost } from "./controls.js";
import { useCues } from "./cues.js";
import { Ending } from "./ending.js";
import { GestureTip, runWords } from "./gestures.js";
import { Kit } from "./kit.js";
import { useOrders, useReading } from "./orders.js";
import { History, Latest } from "./reports.js";
import { Chronicle, ScoreToBeat } from "./rivals.js";
import { Settings } from "./settings.js";
import { Unconfirmed } from "./unconfirmed.js";

needWords("turn", "pad");
needPart("play");
needStyles("game/game.css");
needStyles("play/play.css");

/**
 * @typedef {import("../server/answers.js").GameView} Game
 * @typedef {import("../server/answers.js").SeatView} Seat
 * @typedef {{id: string, token: string, hostToken?: string, guided?: boolean, overlooked?: boolean, company?: import("../ui/html.js").Children, children?: import("../ui/html.js").Children}} PlayProps
 * @typedef {ReturnType<typeof useLiveGame>} Live
 */

/** @param {string} id @param {Game} game */
function useAttention(id, game) {
  const myTurn = game.awaits_you;
  useTitle(myTurn ? `● ${t("game-your-turn")} · ${titleOf(game)}` : titleOf(game));
  useNotification(
    id,
    myTurn ? t("game-your-turn") : game.status === "over" ? game.verdict_text : "",
    titleOf(game),
  );
}

/** @param {{id: string, token: string, game: Game, you: Seat, overlooked?: boolean, notebook: import("../ui/html.js").Children}} props */
function SeatStage({ id, token, game, you, overlooked, notebook }) {
  const view = (/** @type {number} */ labyrinth) =>
    html`<${LiveView} id=${id} token=${token} game=${game} labyrinth=${labyrinth} />`;
  // A test walk is over the author's own secret labyrinth.
  const isSecret = overlooked && game.mode === "solo";
  const truth = !isSecret && game.labyrinths[you.labyrinth].revealed && view(you.labyrinth);
  const rival =
    !overlooked &&
    game.mode === "duel" &&
    game.labyrinths.every(({ commitment }) => commitment) &&
    view(you.seat);
  const isWatching = you.outcome && game.status !== "over";
  return html`<${Stage} views=${isWatching ? { rival, truth, notebook } : { truth, notebook, rival }} />`;
}

/** @param {PlayProps & {live: Live, game: Game, you: Seat}} props */
function Seated({ id, token, hostToken: given, guided, overlooked, company, children, live, game, you }) {
  const hostToken = given ?? (game.heir === you.name ? token : undefined);
  const table = { id, token, hostToken, game };
  const { reports } = live;
  const orders = useOrders(table, reports);
  const readBack = useReading(table, orders.draft.text);
  const news = useNotices(table);
  useUrgentNews(id, news.notices);
  useAttention(id, game);
  useCues(game, reports);
  const [planning, setPlanning] = useState(() => isPlayedByPost(game));

  const finished = game.status === "over" || you.left || Boolean(you.outcome);
  const together = game.player_count > 1 || game.mode !== "solo";
  const status = html`<${StatusBar} game=${game} connected=${live.connected}>
    ${game.status !== "waiting" && !company && html`<${InviteButton} compact table=${table} />`}
    ${company ?? html`<${TableTalk} table=${table} heard=${live.talk} />`}
    <${RulesButton} compact game=${game.game} />
    <${PanelButton} />
  <//>`;
  const pages = {
    reports: html`<${History} game=${game.game} reports=${reports} onEarlier=${live.loadEarlier} />`,
    players:
      together &&
      html`<${Results} game=${game} /><${Players} game=${game} /><${AddBot} table=${table} /><${News} ...${news} />`,
    game: html`<${Settings} table=${table} linkable=${!overlooked && !company} orders=${finished ? undefined : orders} />
      ${hostToken && game.mode !== "solo" && html`<${OrganiserPowers} table=${table} />`}
      <h2>${t("game-about")}</h2>
      <${Facts} game=${game} />`,
  };
  if (game.mode === "duel" && !you.seq) {
    return html`<div class="page narrow lobby">
      ${status}${finished ? html`<${Ending} table=${table} children=${children} />` : html`<${Unconfirmed} orders=${orders} /><${DuelLobby} table=${table} />`}
      <${Panel} pages=${{ ...pages, reports: false }} />
    </div>`;
  }

  const { kitOf, Caption, Standing } = partOf(game.game, "play");
  const kit = kitOf(reports, you);
  const { reading } = readBack;
  const waiting = you.program ?? [];
  const program = reading?.accepted.length
    ? [...(reading.append ? waiting : []), ...reading.accepted]
    : waiting;
  /** @param {string} way */
  const run = (way) => (planning ? orders.writeStep : orders.takeStep)(runWords(game.game, way) ?? "", false);
  const notebook = html`<${Notebook} id=${id} token=${token} seq=${reports.at(-1)?.seq ?? 0} program=${finished ? [] : program}
    onRoute=${finished ? undefined : orders.propose} orderText=${orders.draft.text}
    queued=${you.program_text ?? ""} seat=${you.seat} revision=${live.notebookRevision}
    game=${game} overlooked=${overlooked} onOrder=${orders.send} onRun=${!finished && TRAITS[game.game].runs && run} />
    <${Chronicle} game=${game} notices=${news.notices} />`;
  const tally = html`<div class="tally">
    ${!finished && html`<${Kit} kit=${kit} /><${ScoreToBeat} game=${game} />`}<${Standing} game=${game} />
  </div>`;
  const shown =
    finished && game.results && together
      ? { players: pages.players, reports: pages.reports, game: pages.game }
      : pages;
  return html`<div class=${classes("play", "seat", finished ? "finished" : orders.draft.text && "writing")}>
    ${status}
    <div class="play-screen">
      <${SeatStage} id=${id} token=${token} game=${game} you=${you} overlooked=${overlooked} notebook=${notebook} />
      <div class="caption">
        ${
          Caption
            ? html`<${Caption} table=${table} reports=${reports} />`
            : html`<${Latest} table=${table} reports=${reports} since=${finished ? you.seq : orders.orderedAt} />${tally}`
        }
      </div>
      ${
        finished
          ? html`<${Ending} table=${table} guided=${guided} children=${children} />`
          : html`<${Controls} table=${table} orders=${orders} readBack=${readBack} kit=${kit} report=${reports.at(-1)}
              planning=${planning} onPlanning=${setPlanning}>
              ${guided ? html`<${Coach} game=${game.game} reports=${reports} />` : html`<${game.level ? LevelIdea : GestureTip} game=${game} />`}
              <${Gathering} table=${table} />
            <//>`
      }
    </div>
    <${Panel} pages=${shown} />
  </div>`;
}

/** It touches neither the address nor "my games". `children` replace the buttons at the end. A screen that is `overlooked` by the rival never shows the seat's own labyrinth. A room gives its `company`: buttons in place of the table's invitation and talk. @param {PlayProps} props */
export function Play(props) {
  const live = useLiveGame(props.id, props.token, !props.overlooked && !props.company);
  const { game, problem, reload } = live;
  if (problem || !game?.you) return html`<${Loading} problem=${problem} reload=${reload} />`;
  return html`<${Seated} ...${props} live=${live} game=${game} you=${game.you} />`;
}
