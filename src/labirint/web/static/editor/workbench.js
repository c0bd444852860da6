// The editor itself: a sheet, a palette and the check. Its page, a duel and the tablet each add their own buttons.
import { ApiError, api } from "../kit/api.js";
import { needStyles } from "../kit/assets.js";
import { Button } from "../kit/button.js";
import { Select } from "../kit/fields.js";
import { Loading, useLoaded } from "../kit/loading.js";
import { html, useEffect, useState } from "../kit/ui.js";
import { needWords, t } from "../kit/words.js";
import { SurfaceNote } from "../map/surface.js";
import { Board } from "./board.js";
import { checkDraft, useVerdict } from "./checking.js";
import { Downloads } from "./downloads.js";
import { keptDraft, useDraft } from "./drafts.js";
import { cellsOf } from "./edits.js";
import { useFinishing } from "./finishing.js";
import { Inspector, ToInspector } from "./inspector.js";
import { Palette } from "./palette.js";
import { SettingsDialog } from "./settings.js";
import { presetFor, StartDialog, TERMS } from "./start.js";
import { nextTool, TOOLS } from "./tools.js";
import { Findings, flawsOf, Obstacles, Standing } from "./verdict.js";
import { beginWalk, TestWalk } from "./walk.js";

needStyles("editor/editor.css");
needWords("editor", "map");

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("./checking.js").Check} Check
 * @typedef {object} WorkbenchProps
 * @property {string} slot the name that the draft is kept under
 * @property {string} game
 * @property {string} terms
 * @property {(terms: string) => void} [onTerms] without it the terms are a duel's, and cannot change
 * @property {boolean} [isSecret] offers no downloads, which would outlast the game on a shared device
 * @property {(check: Check | null) => import("../kit/ui.js").Children} actions given the check of the draft as it now is
 */

/** @param {WorkbenchProps} props @returns {Promise<Check>} */
async function openDraft({ slot, game, terms }) {
  const kept = keptDraft(slot);
  try {
    if (kept) return await checkDraft(kept, terms);
  } catch (error) {
    // What is kept but cannot be read stays until something new is drawn.
    if (!(error instanceof ApiError && error.status === 422)) throw error;
  }
  return checkDraft(
    (await api("/api/maps/blank", { body: { game, preset: presetFor(terms) } })).draft,
    terms,
  );
}

/** Give it a new `key` with a new `slot`. @param {WorkbenchProps} props */
export function Workbench(props) {
  const first = useLoaded(() => openDraft(props), []);
  const offers = useLoaded(() => api("/api/presets"), []);
  const waiting = [first, offers].find(({ value }) => !value);
  if (waiting) return html`<${Loading} ...${waiting} />`;
  return html`<${Bench} ...${props} first=${first.value} offer=${offers.value.games[props.game]} />`;
}

/** @param {(() => void) | undefined} undo @param {(() => void) | undefined} redo */
function useUndoKeys(undo, redo) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const isTyping =
        event.target instanceof Element && event.target.closest("input:not([type=checkbox]), dialog");
      if (!(event.ctrlKey || event.metaKey) || isTyping || !["KeyZ", "KeyY"].includes(event.code)) return;
      event.preventDefault();
      (event.code === "KeyY" || event.shiftKey ? redo : undo)?.();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [undo, redo]);
}

/** @param {WorkbenchProps & {first: Check, offer: import("./start.js").Offer}} props */
function Bench({ slot, game, terms, onTerms, isSecret, actions, first, offer }) {
  const { draft, change, undo, redo } = useDraft(slot, first.draft);
  const verdict = useVerdict(draft, terms, first);
  const [tool, setTool] = useState(TOOLS[game][1]);
  const [picked, select] = useState(/** @type {string | null} */ (null));
  const [showsWay, setShowsWay] = useState(false);
  const [dialog, setDialog] = useState("");
  const [walk, setWalk] = useState(/** @type {import("./walk.js").Walk | null} */ (null));
  const { finish, isAgain, obstacles } = useFinishing(draft, terms, change);
  useUndoKeys(walk ? undefined : undo, walk ? undefined : redo);
  useEffect(() => select(null), [draft.width, draft.height]);
  if (walk) return html`<${TestWalk} walk=${walk} onClose=${() => setWalk(null)} />`;

  const { check } = verdict;
  const fresh = verdict.of === draft ? check : null;
  const isRing = game === "ring";
  const pen = { tool, wanted: check.wanted, exact: !isRing && terms === "standard" };
  const close = () => setDialog("");
  /** @param {Draft} drawn */
  const draw = (drawn) => {
    change(drawn);
    if (!isRing) setTool(nextTool(tool, draft, drawn, check.wanted));
  };
  /** @param {Draft} begun @param {string} itsTerms */
  const start = (begun, itsTerms) => {
    change(begun);
    select(null);
    onTerms?.(itsTerms);
    close();
  };

  return html`<div class="editor">
    <div class="row tight editor-bar">
      <${Button} kind="quiet" icon="plus" label=${t("editor-new")} onClick=${() => setDialog("start")}><span>${t("editor-new")}</span><//>
      <${Button} kind="quiet" icon="sliders" label=${t("editor-settings")} onClick=${() => setDialog("settings")}><span>${t("editor-settings")}</span><//>
      <${Button} kind="quiet" icon="undo" label=${t("editor-undo")} disabled=${!undo} onClick=${undo} />
      <${Button} kind="quiet" icon="redo" label=${t("editor-redo")} disabled=${!redo} onClick=${redo} />
      <${Standing} check=${check} stale=${!fresh} />
    </div>
    <${Palette} draft=${draft} pen=${pen} onPick=${setTool}>${picked && html`<${ToInspector} draft=${draft} cell=${picked} />`}<//>
    <${Board} draft=${draft} pen=${pen} items=${fresh?.draft.items ?? itemsStillThere(draft, check.draft)} selected=${picked} onSelect=${select} onDraw=${draw}
      faulty=${[...flawsOf(check), ...obstacles].flatMap(({ cell }) => cell ?? [])} way=${(showsWay && check.best_way?.cells) || []} />
    <div class="stack editor-panel">
      <div class="editor-actions">
        ${!isRing && html`<${Button} icon="dice" onClick=${finish}>${t(isAgain ? "editor-finish-again" : "editor-finish")}<//>`}${actions(fresh)}
      </div>
      ${obstacles.length > 0 && html`<${Obstacles} faults=${obstacles} onPoint=${select} />`}
      ${picked && html`<${Inspector} key=${picked} draft=${draft} cell=${picked} items=${check.draft.items} onChange=${change} />`}
      ${
        onTerms &&
        !isRing &&
        html`<${Select} label=${t("editor-terms")} value=${terms} onChange=${onTerms}
          options=${TERMS.map((value) => ({ value, label: t(`editor-terms-${value}`) }))} />`
      }
      ${!onTerms && html`<p class="small"><strong>${t("editor-terms")}:</strong> ${t(`editor-terms-${terms}`)}</p>`}
      <${Findings} draft=${draft} verdict=${verdict} presets=${offer.presets} showsWay=${showsWay} onShowWay=${setShowsWay} onPoint=${select} />
      ${
        isRing &&
        html`<${SurfaceNote} draft=${draft} />
          <${Button} icon="globe" onClick=${() => setDialog("settings")}>${t("editor-change-surface")}<//>
          <p class="small muted">${t("editor-cell-count", { count: draft.width * draft.height - cellsOf(draft, "rock").length })}</p>`
      }
      <div class="editor-actions">
        <${Button} icon="steps" disabled=${!fresh?.playable} onClick=${async () => setWalk(await beginWalk(check))}>${t("editor-walk")}<//>
        ${!isSecret && html`<${Button} icon="download" disabled=${!fresh} onClick=${() => setDialog("download")}>${t("editor-download")}<//>`}
      </div>
      <p class="small muted editor-keys">${t("editor-keys")}</p>
    </div>
    ${dialog === "start" && html`<${StartDialog} game=${game} offer=${offer} terms=${terms} isBound=${!onTerms} onStart=${start} onClose=${close} />`}
    ${dialog === "settings" && html`<${SettingsDialog} draft=${draft} offer=${offer} onChange=${change} onClose=${close} />`}
    ${dialog === "download" && html`<${Downloads} check=${check} onClose=${close} />`}
  </div>`;
}

/** Until the next check, a chest that has not moved keeps its item. @param {Draft} draft @param {Draft} checked */
function itemsStillThere(draft, checked) {
  return Object.fromEntries(
    Object.entries(checked.items ?? {}).filter(([cell]) => draft.marks[cell] === checked.marks[cell]),
  );
}
