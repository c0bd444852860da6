// Which sheet is open, and keeping it in view. The live notebook and the replay's share this.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { needPart } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../ui/html.js";
import { keyOf } from "./geometry.js";
import { markAt, pagesUsed, pencilOn } from "./layer.js";
import { glide, showAround } from "./paper.js";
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

/** @param {import("./sheets.js").Drawing} drawing @param {import("./layer.js").Layer} layer @param {boolean} arePages */
export function useOpenSheet(drawing, layer, arePages) {
  /** @type {import("./paper.js").ViewportRef} */
  const viewport = useRef(null);
  // Null follows the player from scrap to scrap.
  const [chosen, open] = useState(/** @type {number | null} */ (null));
  const pages = arePages ? Math.max(pagesUsed(layer), (chosen ?? 0) + 1) : 0;
  const homes = useMemo(
    () => (arePages ? Array.from({ length: pages }, (_, page) => blankSheet(page)) : homesOf(drawing)),
    [pages, arePages || drawing],
  );
  const sheets = useMemo(() => homes.filter((home, number) => home.number === number), [homes]);
  const sheet = homes[chosen ?? -1] ?? homes.at(-1) ?? blankSheet(0);
  const pencil = useMemo(() => pencilOn(layer, sheet), [layer.lines, layer.marks, sheet.members]);
  const here = !arePages && drawing.here?.scrap === sheet.number ? drawing.here : null;
  const extent = () => [
    ...sheet.cells.values(),
    ...[...pencil.lines.values(), ...pencil.marks.values()].map(({ at }) => at),
  ];
  const show = () => showAround(viewport.current, extent(), here);

  useLayoutEffect(show, [sheet.number, sheet.members.length, arePages]);
  useLayoutEffect(() => {
    if (here) glide(viewport.current, (view) => view.reveal(here, ROOM_AHEAD));
  }, [here && keyOf(here)]);

  const title = titleOf(sheet, arePages);
  return {
    game: drawing.game,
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
export function CellWords({ view: { game, sheet, pencil }, at }) {
  const cell = sheet.cells.get(keyOf(at));
  const { icon, note } = markAt(pencil, at);
  const pencilled = note || (icon && `${t("notebook-pencil-key")}: ${nameOfIcon(icon)}`);
  const words =
    [pencilled, ...(cell ? factsOf(game, cell) : [])].filter(Boolean).join(" · ") ||
    t("notebook-unknown-cell");
  return html`<span class="cell-words">${words}${cell && html`<span class="visually-hidden">; ${sidesOf(cell)}</span>`}</span>`;
}
