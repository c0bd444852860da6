// The map widget. It draws a draft and whatever is laid on it, and knows no rules.
import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { Button } from "../ui/button.js";
import { classes, html, useId, useLayoutEffect, useRef } from "../ui/html.js";
import { Viewport } from "../ui/viewport.js";
import { compassMatrix } from "./cells.js";
import { Opening } from "./figures.js";
import { OWN_TOUCHES } from "./pointer.js";
import { Ghosts, SeamMarks } from "./seams.js";
import { Ground, Marks, Rulers, Walls } from "./sheet.js";

needStyles("map/map.css");
needWords("replay");

const LARGEST_CELL = 72;
const ZOOM_STEP = 1.5;

/**
 * @typedef {import("../ui/html.js").Children} Children
 * @typedef {import("../ui/viewport.js").ViewportOptions} ViewportOptions
 * @typedef {object} MapProps
 * @property {import("./cells.js").Draft} draft
 * @property {Record<string, string>} [items] what the chests hold, if not the draft's own
 * @property {import("./sheet.js").Changes} [changes]
 * @property {Children} [under] drawn below the objects and walls
 * @property {Children} [children] drawn above them; by default the draft's own things and beasts
 * @property {Children} [over] drawn last, and not on the copies
 * @property {boolean} [ghosts] shows copies of the sheet beyond its glued edges
 * @property {string} [compass] turns the map so that this compass's north is up and its east to the right
 * @property {import("./cells.js").Point | null} [follow] is kept in view
 * @property {ViewportOptions["grab"]} [grab]
 * @property {ViewportOptions["onTap"]} [onTap]
 * @property {Record<string, unknown>} [attributes] for the element that takes the pointer and the keys
 */

/** It fills its parent. @param {MapProps} props */
export function MapView(props) {
  const { draft, items, changes, under, children, over, ghosts, compass = "NE", follow, grab, onTap } = props;
  const canvas = useRef(/** @type {HTMLElement | null} */ (null));
  const lens = useRef(/** @type {SVGGElement | null} */ (null));
  const viewport = useRef(/** @type {Viewport | null} */ (null));
  const sheet = useId();
  const [isGluedAcross, isGluedDown] = ["EW", "NS"].map((sides) =>
    draft.seams.some(({ one, other }) => sides.includes(one.side) || sides.includes(other.side)),
  );
  const turn = compassMatrix(compass).inverse();
  const middle = { x: draft.width / 2, y: draft.height / 2 };
  const turned = new DOMMatrix().translate(middle.x, middle.y).multiply(turn).translate(-middle.x, -middle.y);
  const gluedMargin = 1.2 + (ghosts ? Math.max(draft.width, draft.height) / 16 : 0);
  const across = draft.width + 2 * (isGluedAcross ? gluedMargin : 0.75);
  const down = draft.height + 2 * (isGluedDown ? gluedMargin : 0.75);
  const [width, height] = turn.a ? [across, down] : [down, across];
  const fit = () =>
    viewport.current?.fit({ x: middle.x - width / 2, y: middle.y - height / 2, width, height }, LARGEST_CELL);

  useLayoutEffect(() => {
    const onChange = () => lens.current?.setAttribute("transform", opened.transform);
    const opened = new Viewport(/** @type {HTMLElement} */ (canvas.current), { onChange });
    viewport.current = opened;
    return () => opened.close();
  }, []);
  useLayoutEffect(() => {
    Object.assign(viewport.current?.options ?? {}, { grab, onTap });
  });
  useLayoutEffect(fit, [width, height]);
  useLayoutEffect(() => {
    if (follow) viewport.current?.reveal(turned.transformPoint(follow));
  }, [follow?.x, follow?.y, compass]);

  return html`<div class=${classes("map", ghosts && draft.seams.length > 0 && "endless")}>
    <div class="map-canvas" ref=${canvas} tabindex="0" role="img"
      aria-label=${t("replay-map-label", { width: draft.width, height: draft.height })} ...${OWN_TOUCHES} ...${props.attributes}>
      <svg aria-hidden="true" style=${{ "--upright": turn.inverse().toString() }}>
        <g ref=${lens}>
          <g transform=${turned.toString()}>
            ${ghosts && html`<${Ghosts} draft=${draft} of=${sheet} />`}
            <${SeamMarks} draft=${draft} />
            <g id=${sheet} class="map-sheet">
              <${Ground} draft=${draft} />
              ${under}
              <${Marks} draft=${draft} items=${items} changes=${changes} />
              <${Walls} draft=${draft} changes=${changes} />
              <${partOf(draft.game, "map").Over} draft=${draft} />
              ${children ?? html`<${Opening} draft=${draft} />`}
            </g>
            <${Rulers} draft=${draft} left=${isGluedAcross ? 0.85 : 0.42} above=${isGluedDown ? 0.85 : 0.42} />
            ${over}
          </g>
        </g>
      </svg>
    </div>
    <div class="map-zoom">
      <${Button} kind="quiet" icon="plus" label=${t("replay-zoom-in")} onClick=${() => viewport.current?.zoomBy(ZOOM_STEP)} />
      <${Button} kind="quiet" icon="minus" label=${t("replay-zoom-out")} onClick=${() => viewport.current?.zoomBy(1 / ZOOM_STEP)} />
      <${Button} kind="quiet" icon="frame" label=${t("replay-zoom-fit")} onClick=${fit} />
    </div>
  </div>`;
}
