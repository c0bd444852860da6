// The editor itself: a sheet, a palette and the check. Its page, a duel and the tablet each add their own buttons.

import { needStyles } from "../app/assets.js";
import { navigate } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { SurfaceNote } from "../map/surface.js";
import { ApiError, api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Select } from "../ui/fields.js";
import { html, useEffect, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { toast } from "../ui/toast.js";
import { Board } from "./board.js";
import { checkDraft, useVerdict } from "./checking.js";
import { Downloads } from "./downloads.js";
import { handOver, keptDraft, keptTerms, useDraft } from "./drafts.js";
import { cellsOf, withBroughtWalls } from "./edits.js";
import { useFinishing } from "./finishing.js";
import { Inspector, ToInspector } from "./inspector.js";
import { Palette } from "./palette.js";
import { SettingsDialog } from "./settings.js";
import { presetFor, StartDialog } from "./start.js";
import { nextTool, toolsOf } from "./tools.js";
import { Findings, flawsOf, Obstacles, Standing } from "./verdict.js";
import { beginWalk, TestWalk } from "./walk.js";

needStyles("editor/editor.css");
needWords("editor", "map");
needPart("editor");

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("./checking.js").Check} Check
 * @typedef {object} WorkbenchProps
 * @property {string} slot the name that the draft is kept under
 * @property {string} game
 * @property {string} [boundTerms] a duel's, which cannot change
 * @property {boolean} [isSecret] for a shared device: no downloads, which would outlast the game, and no map in a test walk
 * @property {(check: Check | null, terms: string) => import("../ui/html.js").Children} actions given the check of the draft as it now is
 */

/** A map from the server, made ready for drawing on. @param {Draft} checked */
const takenUp = (checked) => withBroughtWalls(partOf(checked.game, "editor").opened(checked));

/** @param {WorkbenchProps} props */
async function openDraft({ slot, game, boundTerms }) {
  const [kept, terms] = [keptDraft(slot), boundTerms ?? keptTerms(slot)];
  try {
    if (kept) {
      const check = await checkDraft(kept, terms);
      return {
        check,
        kept,
        draft: { ...takenUp(check.draft), ...(kept.brought && { brought: kept.brought }) },
      };
    }
  } catch (error) {
    // What is kept but cannot be read stays until something new is drawn.
    if (!(error instanceof ApiError && error.status === 422)) throw error;
  }
  const { draft } = await api("/api/maps/blank", { body: { game, preset: presetFor(terms) } });
  return { check: await checkDraft(draft, terms), kept, draft };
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

/** @param {WorkbenchProps & {first: Awaited<ReturnType<typeof openDraft>>, offer: import("./start.js").Offer}} props */
function Bench({ slot, game, boundTerms, isSecret, actions, first, offer }) {
  const history = useDraft(slot, first.draft, first.kept);
  const { draft } = history.now;
  const terms = boundTerms ?? history.now.terms;
  const undo = history.past.length ? () => history.undo() : undefined;
  const redo = history.future.length ? () => history.redo() : undefined;
  const verdict = useVerdict(draft, terms, first.check);
  const { check } = verdict;
  const [tool, setTool] = useState(toolsOf(game)[1]);
  const [picked, select] = useState(/** @type {string | null} */ (null));
  const [showsWay, setShowsWay] = useState(false);
  const [dialog, setDialog] = useState("");
  const [walk, setWalk] = useState(/** @type {import("./walk.js").Walk | null} */ (null));
  const { finish, isAgain, obstacles } = useFinishing(history, terms, check);
  useUndoKeys(walk ? undefined : undo, walk ? undefined : redo);
  useEffect(() => select(null), [draft.width, draft.height]);
  if (walk) return html`<${TestWalk} walk=${walk} isSecret=${isSecret} onClose=${() => setWalk(null)} />`;

  const fresh = verdict.of === draft && verdict.on === terms ? check : null;
  const { terms: allTerms, changed, solid } = partOf(game, "editor");
  const hasTerms = allTerms.length > 0;
  const pen = { tool, wanted: check.wanted, exact: hasTerms && terms === "standard" };
  const close = () => setDialog("");
  /** @type {import("./drafts.js").Change} */
  const change = (drawn, field) => history.change({ draft: changed(drawn, check) }, field);
  /** @param {Draft} drawn */
  const draw = (drawn) => {
    change(drawn);
    if (hasTerms) setTool(nextTool(tool, draft, drawn, check.wanted));
  };
  /** @param {Draft} begun @param {string} itsTerms */
  const start = (begun, itsTerms) => {
    if (begun.game !== game) {
      const other = { game: t(`name-game-${begun.game}`) };
      if (boundTerms) throw new ApiError(422, { detail: t("editor-other-game", other) });
      handOver(begun.game, takenUp(begun));
      toast(t("editor-opened-as", other));
      return navigate(`/editor?game=${begun.game}`, { replace: true });
    }
    history.replace(draft, { draft: takenUp(begun), ...(!boundTerms && { terms: itsTerms }) });
    select(null);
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
    <${Board} draft=${draft} pen=${pen} selected=${picked} onSelect=${select} onDraw=${draw}
      faulty=${[...flawsOf(check), ...obstacles].flatMap(({ cell }) => cell ?? [])} way=${(showsWay && check.best_way?.cells) || []} />
    <div class="stack editor-panel">
      <div class="editor-actions">
        ${hasTerms && html`<${Button} icon="dice" onClick=${finish}>${t(isAgain ? "editor-finish-again" : "editor-finish")}<//>`}${actions(fresh, terms)}
      </div>
      ${obstacles.length > 0 && html`<${Obstacles} faults=${obstacles} onPoint=${select} />`}
      ${picked && html`<${Inspector} key=${picked} draft=${draft} cell=${picked} onChange=${change} />`}
      ${
        !boundTerms &&
        hasTerms &&
        html`<${Select} label=${t("editor-terms")} value=${terms} onChange=${(/** @type {string} */ chosen) => history.change({ terms: chosen })}
          options=${allTerms.map((value) => ({ value, label: t(`editor-terms-${value}`) }))} />`
      }
      ${boundTerms && html`<p class="small"><strong>${t("editor-terms")}:</strong> ${t(`editor-terms-${terms}`)}</p>`}
      <${Findings} draft=${draft} verdict=${verdict} presets=${offer.presets} showsWay=${showsWay} onShowWay=${setShowsWay} onPoint=${select} />
      ${
        TRAITS[game].has_surfaces &&
        html`<${SurfaceNote} draft=${draft} />
          <${Button} icon="globe" onClick=${() => setDialog("settings")}>${t("editor-change-surface")}<//>
          <p class="small muted">${t("editor-cell-count", { count: draft.width * draft.height - solid.flatMap((mark) => cellsOf(draft, mark)).length })}</p>`
      }
      <div class="editor-actions">
        <${Button} icon="steps" disabled=${!fresh?.playable} onClick=${async () => setWalk(await beginWalk(check))}>${t("editor-walk")}<//>
        ${!isSecret && html`<${Button} icon="download" disabled=${!fresh} onClick=${() => setDialog("download")}>${t("editor-download")}<//>`}
      </div>
      <p class="small muted editor-keys">${t("editor-keys")}</p>
    </div>
    ${dialog === "start" && html`<${StartDialog} game=${game} offer=${offer} terms=${terms} isBound=${Boolean(boundTerms)} onStart=${start} onClose=${close} />`}
    ${dialog === "settings" && html`<${SettingsDialog} draft=${draft} offer=${offer} onChange=${(/** @type {Draft} */ set) => history.replace(draft, { draft: set })} onClose=${close} />`}
    ${dialog === "download" && html`<${Downloads} check=${check} onClose=${close} />`}
  </div>`;
}
