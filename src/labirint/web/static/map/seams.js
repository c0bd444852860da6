// Glued edges: matching marks on them, and the copies of the sheet that a walker finds beyond them.
import { html, useMemo } from "../ui/html.js";
import { centreOf, compassMatrix, toward } from "./cells.js";
import { inkOf } from "./pawns.js";

/** @typedef {import("./cells.js").Draft} Draft @typedef {import("./cells.js").Stretch} Stretch */

const BAND = 0.29;
const SEAM_INKS = [1, 2, 0, 4];

/** The class that gives the n-th seam its colour. @param {number} index */
export const seamInk = (index) => inkOf(SEAM_INKS[index % SEAM_INKS.length]);

/** A band outside the edge, with as many arrowheads as tell its seam from the others. @param {Stretch} stretch @param {number} heads */
function bandOf({ side, cells }, heads) {
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) =>
    toward(centreOf(cell), side, 0.5 + BAND),
  );
  const length = cells.length;
  const along =
    length > 1 ? Math.atan2(last.y - first.y, last.x - first.x) : "NS".includes(side) ? 0 : Math.PI / 2;
  const arrows = Array.from(
    { length: heads },
    (_, head) => `M${(head - heads / 2) * 0.24} -.17l.22 .17-.22 .17`,
  );
  const middle = `translate(${(first.x + last.x) / 2} ${(first.y + last.y) / 2})`;
  return html`<g transform=${`${middle} rotate(${(along * 180) / Math.PI})`}>
    <path class="map-band" d=${`M${0.1 - length / 2} 0h${length - 0.2}`} />
    <path class="map-halo" d=${arrows.join("")} />
    <path class="map-heads" d=${arrows.join("")} />
  </g>`;
}

/** @param {{draft: Draft}} props */
export function SeamMarks({ draft }) {
  return draft.seams.map(
    ({ one, other }, index) =>
      html`<g key=${index} class=${`map-seam ${seamInk(index)}`}>
        ${bandOf(one, index + 1)}${bandOf(other, index + 1)}
      </g>`,
  );
}

/** Lays the sheet so that `far` comes to lie just beyond `near`. @param {Stretch} near @param {Stretch} far @param {DOMMatrix} turn */
function copyBeyond(near, far, turn) {
  const target = toward(centreOf(near.cells[0]), near.side);
  const source = centreOf(far.cells[0]);
  return new DOMMatrix().translate(target.x, target.y).multiply(turn).translate(-source.x, -source.y);
}

/** The copies that touch the sheet, at its corners too. @param {Draft} draft @returns {DOMMatrix[]} */
function copiesAround({ seams, width, height }) {
  const beside = seams.flatMap(({ one, other, twist }) => [
    copyBeyond(one, other, compassMatrix(twist).inverse()),
    copyBeyond(other, one, compassMatrix(twist)),
  ]);
  const copies = new Map();
  for (const copy of [
    ...beside,
    ...beside.flatMap((first) => beside.map((second) => first.multiply(second))),
  ]) {
    const { x, y } = copy.transformPoint({ x: width / 2, y: height / 2 });
    const [east, south] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    if ((east || south) && Math.abs(east) <= width && Math.abs(south) <= height)
      copies.set(`${east} ${south}`, copy);
  }
  return [...copies.values()];
}

/** @param {{draft: Draft, of: string}} props `of` is the id of the group that draws the sheet */
export function Ghosts({ draft, of }) {
  const copies = useMemo(() => copiesAround(draft), [draft.seams, draft.width, draft.height]);
  const reach = 2 * Math.max(draft.width, draft.height) + 1;
  // One veil over all is cheaper than an opacity for each, which Chromium also repaints in patches.
  return html`${copies.map((copy) => html`<use class="map-ghost" href=${`#${of}`} transform=${copy.toString()} />`)}
    <rect class="map-veil" x=${-reach} y=${-reach} width=${2 * reach} height=${2 * reach} />`;
}
