// All the sheets, to search among.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { walksAlone } from "../games/traits.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Select, TextField } from "../ui/fields.js";
import { classes, html, useMemo, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { boxAround, pointOf } from "./geometry.js";
import { paths, Stamp } from "./ink.js";
import { pencilOn } from "./layer.js";
import { PencilMarks } from "./pencil.js";
import { Verdicts } from "./sheet-view.js";
import { carried, landmarksOf } from "./sheets.js";
import { outlinesOf } from "./strokes.js";
import { nameOfIcon, titleOf } from "./wording.js";

/** @typedef {import("./sheets.js").Sheet} Sheet @typedef {import("./layer.js").Layer} Layer */

const AT_A_TIME = 24;
const FEW_ENOUGH_TO_SEE = 6;
const MOST_CELLS_WITH_ICONS = 150;

/** @param {Sheet} sheet */
const landmarkCount = (sheet) => [...landmarksOf(sheet).values()].reduce((sum, count) => sum + count, 0);

/** @type {Record<string, (sheet: Sheet) => number>} */
const RANKS = {
  recent: (sheet) => (sheet.began === "sheet" ? Number.MAX_SAFE_INTEGER : sheet.number),
  size: (sheet) => sheet.cells.size,
  landmarks: landmarkCount,
};

/** With a `fit`, the sheet lies as that says and shows where it agrees. @param {{sheet: Sheet, layer?: Layer, fit?: import("./sheets.js").Fit}} props */
export function Thumbnail({ sheet, layer, fit }) {
  return useMemo(() => {
    const cells = fit ? carried(sheet.cells.values(), fit) : [...sheet.cells.values()];
    const pencil = layer && pencilOn(layer, sheet);
    const pencilled = pencil ? [...pencil.lines.values(), ...pencil.marks.values()].map(({ at }) => at) : [];
    const box = boxAround([...cells, ...pencilled], cells.length < 5 ? 0.8 : 0.2);
    const detailed = cells.length <= MOST_CELLS_WITH_ICONS;
    const stamps = cells.flatMap((cell) =>
      ((detailed && cell.icons) || []).slice(0, 1).map((name) => ({ name, cell })),
    );
    return html`<svg class="notebook-ink thumbnail" viewBox=${`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
      ${paths(outlinesOf(cells))}
      ${fit && html`<${Verdicts} agree=${fit.agree.map(pointOf)} clash=${[]} />`}
      ${stamps.map(({ name, cell }) => html`<${Stamp} name=${name} at=${cell} size=${0.8} />`)}
      ${pencil && html`<${PencilMarks} pencil=${pencil} sight=${{ box, detailed }} />`}
    </svg>`;
  }, [sheet, layer, fit]);
}

/** @param {Sheet[]} sheets @param {Layer} layer @param {string} search a scrap's number, or a part of a note */
function matching(sheets, layer, search) {
  const wanted = search.trim().toLowerCase();
  if (!wanted) return sheets;
  const noted = layer.marks.filter(({ note }) => note.toLowerCase().includes(wanted));
  const scraps = new Set([Number(wanted) - 1, ...noted.map(({ scrap }) => scrap)]);
  return sheets.filter(({ members }) => members.some(({ scrap }) => scraps.has(scrap)));
}

/** @param {{sheet: Sheet, drawing: import("./sheets.js").Drawing}} props */
function Summary({ sheet, drawing }) {
  const [first, last] = sheet.rounds.map(String);
  const places = partOf(drawing.game, "notebook").placesOf(drawing, sheet.number).length;
  if (sheet.began === "sheet") return html`<small>${t("notebook-began-sheet")}</small>`;
  return html`${places > 0 && html`<small>${t("notebook-places", { count: places })}</small>`}
    <small>${t("notebook-cells", { count: sheet.cells.size })}</small>
    <small>${t(`notebook-began-${sheet.began}`)}</small>
    <small>${t(walksAlone(drawing.game) ? "notebook-steps" : "notebook-rounds", { first, last })}</small>
    ${drawing.here?.scrap === sheet.number && html`<span class="badge marked">${t("notebook-you-are-here")}</span>`}
    ${sheet.clash.length > 0 && html`<span class="badge wrong">${t("notebook-has-clash")}</span>`}`;
}

/** @param {{sheets: Sheet[], chosen: string[], onChange: (icons: string[]) => void}} props */
function LandmarkFilter({ sheets, chosen, onChange }) {
  const icons = [...new Set(sheets.flatMap((sheet) => [...landmarksOf(sheet).keys()]))].sort();
  /** @param {string} icon */
  const toggle = (icon) =>
    onChange(chosen.includes(icon) ? chosen.filter((other) => other !== icon) : [...chosen, icon]);
  return html`<div class="row" role="group" aria-label=${t("notebook-filter")}>
    ${icons.length > 0 && html`<span class="small muted" aria-hidden="true">${t("notebook-filter")}</span>`}
    ${icons.map(
      (icon) => html`<${Button} key=${icon} kind="quiet" icon=${icon} label=${nameOfIcon(icon)}
        pressed=${chosen.includes(icon)} onClick=${() => toggle(icon)} />`,
    )}
  </div>`;
}

/**
 * @param {object} props
 * @param {Sheet[]} props.sheets
 * @param {Sheet} props.open
 * @param {import("./sheets.js").Drawing} props.drawing
 * @param {Layer} props.layer
 * @param {(sheet: Sheet) => void} props.onOpen
 * @param {(sheet: Sheet) => void} [props.onLay]
 * @param {() => void} [props.onNewPage]
 * @param {boolean} props.arePages
 * @param {() => void} props.onClose
 */
export function ScrapList({ sheets, open, drawing, layer, onOpen, onLay, onNewPage, arePages, onClose }) {
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState("recent");
  const [icons, setIcons] = useState(/** @type {string[]} */ ([]));
  const [shown, setShown] = useState(AT_A_TIME);
  const found = matching(sheets, layer, search)
    .filter((sheet) => icons.every((icon) => landmarksOf(sheet).has(icon)))
    .map((sheet) => ({ sheet, rank: RANKS[order](sheet) }))
    .sort((a, b) => b.rank - a.rank || b.sheet.number - a.sheet.number);
  const orders = Object.keys(RANKS).map((value) => ({ value, label: t(`notebook-sort-${value}`) }));
  /** @param {{sheet: Sheet}} entry */
  const card = ({
    sheet,
  }) => html`<li key=${sheet.number} class=${classes("scrap-card", sheet.number === open.number && "open")}>
    <button type="button" class="scrap-face" onClick=${() => onOpen(sheet)}>
      <${Thumbnail} sheet=${sheet} layer=${layer} />
      <strong>${titleOf(sheet, drawing, arePages)}</strong>
      ${!arePages && html`<${Summary} sheet=${sheet} drawing=${drawing} />`}
    </button>
    ${
      onLay &&
      sheet.number !== open.number &&
      sheet.began !== "sheet" &&
      html`<${Button} aria-label=${t("notebook-lay-scrap", { scrap: titleOf(sheet, drawing) })} onClick=${() => onLay(sheet)}>
        <${Icon} name="layers" />${t("notebook-lay")}
      <//>`
    }
  </li>`;
  return html`<${Dialog} wide title=${`${t(arePages ? "notebook-pages" : "notebook-scraps")}: ${sheets.length}`} onClose=${onClose}>
    ${
      sheets.length > FEW_ENOUGH_TO_SEE &&
      html`<div class="scrap-search">
          <${TextField} label=${t("notebook-search")} value=${search} onChange=${setSearch} type="search" />
          <${Select} label=${t("notebook-sort")} value=${order} options=${orders} onChange=${setOrder} />
        </div>
        <${LandmarkFilter} sheets=${sheets} chosen=${icons} onChange=${setIcons} />`
    }
    ${found.length ? html`<ul class="scrap-cards plain-list">${found.slice(0, shown).map(card)}</ul>` : html`<p role="status">${t("notebook-none-found")}</p>`}
    ${found.length > shown && html`<${Button} onClick=${() => setShown(shown + 2 * AT_A_TIME)}>${t("notebook-show-more", { count: found.length - shown })}<//>`}
    ${onNewPage && html`<${Button} icon="plus" onClick=${onNewPage}>${t("notebook-new-page")}<//>`}
  <//>`;
}
