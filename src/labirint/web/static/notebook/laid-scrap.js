// The scrap that is being fitted, on tracing paper, and its tools.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html, useMemo } from "../ui/html.js";
import { keyOf, MIRROR, ORIGIN, pointOf, putting, QUARTER_TURN } from "./geometry.js";
import { chanceWords, LIKELY } from "./hints.js";
import { Ink, TILE } from "./ink.js";
import { Verdicts } from "./sheet-view.js";
import { carried } from "./sheets.js";
import { squares } from "./strokes.js";
import { Tool } from "./tool.js";
import { verdictOf } from "./wording.js";

/** @typedef {import("./fitting.js").Fitting} Fitting */

/** @param {{fitting: Fitting, sight: import("./ink.js").Sight}} props */
export function LaidScrap({ fitting: { hold, laid, fit, isFresh }, sight }) {
  const { cells, backing } = useMemo(() => {
    const cells = hold && laid ? carried(laid.cells.values(), putting(hold.grip, ORIGIN, hold.compass)) : [];
    return { cells, backing: squares(cells, 0.68) };
  }, [laid, hold?.compass, hold && keyOf(hold.grip)]);
  if (!hold) return null;
  const { x, y, width, height } = sight.box;
  const box = {
    x: x - hold.at.x - TILE,
    y: y - hold.at.y - TILE,
    width: width + TILE,
    height: height + TILE,
  };
  return html`<g class="laid" transform=${`translate(${hold.at.x} ${hold.at.y})`}>
      <path class="tracing" d=${backing} />
      <${Ink} cells=${cells} sight=${{ ...sight, box }} />
    </g>
    ${fit && isFresh && html`<${Verdicts} agree=${fit.agree.map(pointOf)} clash=${fit.clash.map(pointOf)} />`}`;
}

/** @param {{fitting: Fitting}} props */
export function FitWords({ fitting: { hold, fit, places, place } }) {
  if (places) {
    const words = t(place ? "notebook-place" : "notebook-no-place", { number: place, count: places.length });
    return html`<p class=${place ? "right" : "wrong"}>${words}</p>`;
  }
  const isApart = !fit || (!fit.agree.length && !fit.clash.length);
  const { number, count = 0, chance } = hold?.hint ?? {};
  const isDoubtful = chance !== undefined && (chance ?? 0) < LIKELY;
  const words = [
    number && t("notebook-hint-number", { number, count }),
    isApart ? t("notebook-drag") : verdictOf(fit),
    chance !== undefined && !fit?.clash.length && chanceWords(chance),
  ];
  return html`<p class=${classes(fit?.clash.length ? "wrong" : !isApart && !isDoubtful && "right")}>
    ${words.filter(Boolean).join(" · ")}
  </p>`;
}

/** @param {{fitting: Fitting, turns: boolean}} props */
export function FittingBar({ fitting, turns }) {
  return html`<${Tool} icon="close" name="notebook-cancel" onClick=${() => fitting.drop()} />
    <span class="grow" />
    ${
      turns &&
      html`<${Tool} icon="rotate" name="notebook-turn" onClick=${() => fitting.twist(QUARTER_TURN)} />
        <${Tool} icon="mirror" name="notebook-mirror" onClick=${() => fitting.twist(MIRROR)} />`
    }
    ${
      fitting.places
        ? html`<${Button} kind="quiet" icon="east" onClick=${fitting.nextHint}>${t("notebook-next-place")}<//>`
        : html`<${Tool} icon="bulb" name="notebook-hint" onClick=${fitting.nextHint} />`
    }
    <${Button} kind="primary" icon="check" onClick=${fitting.keep}>
      ${t(fitting.isRepeat ? "notebook-same-keep" : "notebook-merge")}
    <//>`;
}
