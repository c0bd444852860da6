// Which sheet is open, and keeping it in view. The live notebook and the replay's share this.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../ui/html.js";
import { boardOn, cornersOf, nameOn, onBoard } from "./board.js";
import { keyOf } from "./geometry.js";
import { markAt, pagesUsed, pencilOn } from "./layer.js";
import { glide, showAround, showBoard } from "./paper.js";
import { blankSheet, homesOf } from "./sheets.js";
import { factsOf, nameOfIcon, numbersOf, sidesOf, titleOf } from "./wording.js";

needWords("notebook");
needPart("notebook");
needStyles("notebook/notebook.css");
needStyles("notebook/ink.css");
needStyles("notebook/dialogs.css");

/** @typedef {import("./geometry.js").Point} Point @typedef {ReturnType<typeof useOpenSheet>} OpenSheet */

// Cells between the player and the edge of the view.
const ROOM_AHEAD = 1.9;

/** @param {import("./sheets.js").Drawing} drawing @param {import("./layer.js").Layer} layer @param {boolean} arePages @param {import("../server/answers.js").GameView} [game] */
export function useOpenSheet(drawing, layer, arePages, game) {
  /** @type {import("./paper.js").ViewportRef} */
  const viewport = useRef(null);
  // Null follows the player from scrap to scrap, or stays on the board if there is one.
  const [chosen, open] = useState(/** @type {number | null} */ (null));
  const pages = arePages ? Math.max(pagesUsed(layer), (chosen ?? 0) + 1) : 0;
  const homes = useMemo(
    () => (arePages ? Array.from({ length: pages }, (_, page) => blankSheet(page)) : homesOf(drawing)),
    [pages, arePages || drawing],
  );
  const sheets = useMemo(() => homes.filter((home, number) => home.number === number), [homes]);
  const size = partOf(drawing.game, "notebook").boardOf(drawing, game);
  const sheet = homes[chosen ?? -1] ?? homes.at(size ? 0 : -1) ?? blankSheet(0);
  const board = boardOn(sheet, size);
  const pencil = useMemo(() => pencilOn(layer, sheet), [layer.lines, layer.marks, sheet.members]);
  const here = !arePages && drawing.here?.scrap === sheet.number ? drawing.here : null;
  const extent = () => [
    ...(board ? cornersOf(board) : []),
    ...sheet.cells.values(),
    ...[...pencil.lines.values(), ...pencil.marks.values()].map(({ at }) => at),
  ];
  const show = () =>
    board ? showBoard(viewport.current, extent()) : showAround(viewport.current, extent(), here);

  useLayoutEffect(show, [sheet.number, sheet.members.length, arePages, board?.width]);
  useLayoutEffect(() => {
    if (here && !board) glide(viewport.current, (view) => view.reveal(here, ROOM_AHEAD));
  }, [here && keyOf(here)]);

  const title = titleOf(sheet, drawing, arePages);
  return {
    game: drawing.game,
    drawing,
    board,
    hasBoard: Boolean(size),
    viewport,
    homes,
    sheets,
    sheet,
    pencil,
    here,
    title,
    arePages,
    extent,
    show,
    open,
    /** The player's own scrap is followed when they leave it. @param {number} number */
    choose: (number) => open(!arePages && !size && number === drawing.here?.scrap ? null : number),
  };
}

/** @param {{view: OpenSheet, onClick: () => void}} props */
export function ScrapsButton({ view: { title, sheet, sheets }, onClick }) {
  const count = sheets.length;
  return html`<${Button} kind="quiet" class=${classes("scraps-button", numbersOf(sheet).length > 1 && "long")} icon="layers" onClick=${onClick}
    label=${t("notebook-scraps-button", { scrap: title, count })}>
    ${count > 1 && html`<span class="scrap-count" data-count=${count} />`}
    <span class="scrap-title">${title}</span><span class="scrap-numbers">${numbersOf(sheet)}</span>
  <//>`;
}

/** All that is known or noted of a cell. @param {{view: OpenSheet, at: Point}} props */
export function CellWords({ view: { game, drawing, board, sheet, pencil, arePages }, at }) {
  const cell = sheet.cells.get(keyOf(at));
  const { icon, note } = markAt(pencil, at);
  const pencilled = note || (icon && `${t("notebook-pencil-key")}: ${nameOfIcon(icon)}`);
  const name = nameOn(board, at);
  const company =
    board && name && !arePages ? partOf(game, "notebook").factsAt(drawing, onBoard(board, at)) : [];
  const words =
    [name, pencilled, ...(cell ? factsOf(game, cell, Boolean(board)) : []), ...company]
      .filter(Boolean)
      .join(" · ") || t("notebook-unknown-cell");
  return html`<span class="cell-words">${words}${cell && html`<span class="visually-hidden">; ${sidesOf(cell)}</span>`}</span>`;
}
