import { t } from "../app/words.js";
import { aboutOf } from "../map/legend.js";
import { lookOf } from "../map/pieces.js";
import { pointerKind } from "../map/pointer.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { nameOf, placed, quota, toolsOf } from "./tools.js";

/** @typedef {import("./tools.js").Tool} Tool @typedef {import("./strokes.js").Pen} Pen */

/** @param {{tool: Tool, draft: import("../map/cells.js").Draft, pen: Pen}} props */
function Count({ tool, draft, pen }) {
  const [have, want] = [placed(tool, draft), quota(tool, pen.wanted)];
  if (!want && !have) return null;
  const left = (want ?? 0) - have;
  const [state, shown, said] =
    left > 0
      ? ["left", left, t("editor-left", { count: left })]
      : pen.exact && left < 0
        ? ["excess", `+${-left}`, t("editor-excess", { count: -left })]
        : ["done", left === 0 ? "✓" : `×${have}`, t("editor-placed", { count: have })];
  return html`<span class=${`editor-count ${state}`} title=${said} aria-hidden="true">${shown}</span>
    <span class="visually-hidden">, ${said}</span>`;
}

/** @param {{draft: import("../map/cells.js").Draft, pen: Pen, onPick: (tool: Tool) => void, children: import("../ui/html.js").Children}} props */
export function Palette({ draft, pen, onPick, children }) {
  return html`<div class="editor-palette">
    <div class="editor-tools" role="group" aria-label=${t("editor-palette")}>
      ${toolsOf(draft.game).map(
        (
          tool,
        ) => html`<button type="button" key=${tool.name} class="button quiet editor-tool" title=${nameOf(draft.game, tool.name)}
          aria-pressed=${tool === pen.tool} onClick=${() => onPick(tool)}>
          <${Icon} name=${tool.icon ?? lookOf(draft.game, tool.name).icon} class=${lookOf(draft.game, tool.name).ink} />
          <span class="editor-tool-name">${nameOf(draft.game, tool.name)}</span>
          <${Count} tool=${tool} draft=${draft} pen=${pen} />
        </button>`,
      )}
    </div>
    <div class="editor-hint">
      <p aria-live="polite"><strong>${nameOf(draft.game, pen.tool.name)}.</strong> ${aboutOf(pen.tool.name, draft)} ${t(`editor-hint-${pen.tool.hint}`, { pointer: pointerKind() })}</p>
      ${children}
    </div>
  </div>`;
}
