// A seat's notebook, at the centre of the play screen. It draws what the server has deduced, and knows no rules.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { screenGames } from "../games/traits.js";
import { placeOf } from "../map/cells.js";
import { classes, html, useEffect, useMemo, useState } from "../ui/html.js";
import { useShared } from "../ui/shared.js";
import { toastError } from "../ui/toast.js";
import { nameOn } from "./board.js";
import { Dialogs } from "./dialogs.js";
import { useFitting } from "./fitting.js";
import { keyOf, nearestCell } from "./geometry.js";
import { Keeper } from "./keeper.js";
import { pressKey } from "./keys.js";
import { LaidScrap } from "./laid-scrap.js";
import { edited, pencilOn } from "./layer.js";
import { useOpenSheet } from "./open-sheet.js";
import { Overlooked } from "./overlooked.js";
import { Paper } from "./paper.js";
import { MarkChooser, usePencilCase } from "./pencil-case.js";
import { Way, You } from "./sheet-view.js";
import { isWithinReach } from "./sheets.js";
import { Status } from "./status.js";
import { squares } from "./strokes.js";
import { Toolbar } from "./toolbar.js";
import { Tray } from "./tray.js";
import { useFlick, WalkedSheet } from "./walk.js";
import { useProgramPath, useRoute } from "./walking.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {ReturnType<typeof useDesk>} Desk
 * @typedef {object} Playing
 * @property {import("./walking.js").Step[]} [program] the steps that wait to be played
 * @property {string} [queued] the program that waits on the server, in any words; empty if there is none
 * @property {import("../server/answers.js").GameView} [game]
 * @property {(text: string, label: string) => void} [onOrder] sends an order
 * @property {false | ((way: string) => void)} [onRun] gets the way that the player's figure was flicked, such as "north"
 * @property {string} [orderText] what is in the order box
 * @property {(text: string) => void} [onRoute] gets the order that walks to a tapped cell, and "" to take it back
 */

/** All that lies on the player's desk, and what a tap does with it. @param {Keeper} keeper @param {Playing} playing */
function useDesk(keeper, playing) {
  const { drawing, layer, paperOnly } = keeper.state.value;
  const view = useOpenSheet(drawing, layer, paperOnly || layer.paper, playing.game);
  const fitting = useFitting(keeper, view, drawing);
  const [stroke, setStroke] = useState(/** @type {import("./layer.js").Edit | null} */ (null));
  const pencils = usePencilCase(keeper, view, setStroke);
  const [dialog, showDialog] = useState(/** @type {string | null} */ (null));
  const [picked, setPicked] = useState(/** @type {Point | null} */ (null));
  const { route, isRouting, isInBox, find, forget } = useRoute(keeper, view, playing, () => setPicked(null));
  // While two cells are being marked as one.
  const [twin, setTwin] = useState(/** @type {{first?: Point} | null} */ (null));

  /** @param {Point | null} point */
  const pick = (point) => {
    forget();
    setPicked(point);
  };
  useEffect(() => void (isRouting || setPicked(null)), [view.sheet.number, view.here && keyOf(view.here)]);
  const putDown = () => {
    pick(null);
    setTwin(null);
    pencils.setTool(null);
    pencils.setChoosing(false);
  };
  /** @param {Point} cell */
  const pairUp = (cell) => {
    if (!twin?.first) return setTwin(view.sheet.cells.has(keyOf(cell)) ? { first: cell } : {});
    if (keyOf(cell) === keyOf(twin.first)) return setTwin({});
    putDown();
    fitting.layOnItself(twin.first, cell);
  };
  const tapOrder = playing.game?.you?.tap;
  const isGathering = playing.game?.status === "waiting";
  useEffect(() => setPicked(null), [tapOrder, isGathering]);
  /** Before the start a choice can be changed. Later it cannot, so it waits in the order box. @param {string} text */
  const nameCell = (text) => {
    if (!isGathering) return playing.onRoute?.(text);
    setPicked(null);
    playing.onOrder?.(text, text);
  };
  /** @param {Point} point */
  const tap = (point) => {
    const cell = nearestCell(point);
    pencils.setChoosing(false);
    if (fitting.laid) return fitting.moveTo(cell);
    if (twin) return pairUp(cell);
    if (pencils.tool) return pencils.tap(point);
    const name = nameOn(view.board, cell);
    setPicked(name || isWithinReach(view.sheet, cell) || view.pencil.marks.has(keyOf(cell)) ? cell : null);
    if (name && tapOrder) nameCell(tapOrder.replace("{cell}", name));
    else find(cell);
  };
  const pencil = stroke ? pencilOn(edited(layer, stroke), view.sheet) : view.pencil;
  return {
    keeper,
    drawing,
    view,
    pencil,
    fitting,
    pencils,
    route,
    isInBox,
    /** While the players choose their cells: the one that the server has confirmed, or an empty text. */
    named: isGathering && tapOrder ? String(playing.game?.you?.start ?? "") : undefined,
    isQueued: Boolean(playing.queued),
    dialog,
    showDialog,
    picked,
    pick,
    twin,
    setTwin,
    putDown,
    tap,
  };
}

/** @param {Playing & {keeper: Keeper}} props */
function OpenNotebook({ keeper, program = [], ...playing }) {
  const desk = useDesk(keeper, playing);
  const { drawing, view, fitting, pencils, route, picked, twin } = desk;
  const programPath = useProgramPath(keeper, view, program);
  const { Landmarks } = partOf(drawing.game, "notebook");
  const outlined = fitting.laid ? [] : [picked ?? [], twin?.first ?? []].flat();
  const named = view.board && desk.named ? [placeOf(desk.named)] : [];
  /** @param {import("./ink.js").Sight} sight */
  const draw = (sight) => html`<${WalkedSheet} view=${view} pencil=${desk.pencil} sight=${sight}>
      ${playing.game && !view.arePages && html`<${Landmarks} game=${playing.game} sheet=${view.sheet} />`}
      ${named.map((cell) => html`<${You} cell=${cell} />`)}
      <${Way} class="program" path=${desk.isInBox && !route?.appends ? [] : programPath} />
      ${route && html`<${Way} class=${classes("route", route.risky && "risky", route.untried && "venture")} path=${route.path} />`}
      <path class="picked" d=${squares(outlined, pencils.drawsLines ? 0.16 : 0.44)} />
    <//>
    <${LaidScrap} fitting=${fitting} sight=${sight} />`;
  /** @param {KeyboardEvent} event */
  const enter = (event) => {
    if (event.key !== "Enter" || !(fitting.laid || picked)) return;
    event.preventDefault();
    if (fitting.laid) fitting.keep().catch(toastError);
    else if (picked) desk.tap(picked);
  };
  const isIdle = !fitting.laid && !pencils.tool && !twin;
  useFlick(view, isIdle && playing.onRun);
  return html`<section class=${classes("notebook", pencils.tool && "pencilling", fitting.laid && "fitting", fitting.isJustMerged && "merged")}
    aria-label=${t("notebook-title")} data-game=${drawing.game} data-seq=${drawing.seq} data-saving=${keeper.state.value.saving}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => pressKey(desk, event)}>
    <div class="notebook-bar" role="group" aria-label=${t("notebook-tools")}><${Toolbar} desk=${desk} /></div>
    <div class="notebook-desk">
      <${Paper} label=${t("notebook-canvas", { scrap: view.title })} viewport=${view.viewport} draw=${draw}
        extent=${view.extent} here=${view.here} onTap=${desk.tap} grab=${fitting.laid ? fitting.grab : pencils.grab} onKeyDown=${enter} />
      ${!view.arePages && html`<${Tray} view=${view} fitting=${fitting} isAway=${!isIdle} />`}
      ${pencils.isChoosing && html`<${MarkChooser} pencils=${pencils} game=${drawing.game} />`}
      <div class="notebook-status" role="status"><${Status} desk=${desk} /></div>
    </div>
    <${Dialogs} desk=${desk} />
  </section>`;
}

/** @typedef {Playing & {id: string, token: string, seat: number, seq: number, revision?: number}} NotebookProps */

/** @param {NotebookProps} props */
function OwnNotebook({ id, token, seat, seq, revision, ...playing }) {
  const keeper = useMemo(() => new Keeper(id, token, seat), [id, token]);
  const { drawing, problem } = useShared(keeper.state);
  useEffect(() => void keeper.refresh(), [keeper, seq]);
  useEffect(() => void (revision && keeper.hear(revision)), [keeper, revision]);
  useEffect(() => {
    // The player may have drawn on another device meanwhile.
    const refresh = () => document.hidden || keeper.refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => {
      document.removeEventListener("visibilitychange", refresh);
      keeper.close();
    };
  }, [keeper]);
  if (drawing.game) return html`<${OpenNotebook} key=${token} keeper=${keeper} ...${playing} />`;
  return html`<div class="notebook"><p class="loading" role="status">${problem || t("page-loading")}</p></div>`;
}

/**
 * It fills its parent. `seq` is the seat's last report, and `revision` the layer's, as the stream has them.
 * @param {NotebookProps & {overlooked?: boolean}} props `overlooked` if the other players see this screen
 */
export function Notebook({ overlooked, ...props }) {
  const own = html`<${OwnNotebook} ...${props} />`;
  const isShared =
    overlooked && props.game?.status !== "waiting" && screenGames().includes(props.game?.game ?? "");
  return isShared ? html`<${Overlooked} ...${props}>${own}<//>` : own;
}
