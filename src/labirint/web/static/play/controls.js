// Everything that gives orders: the waiting program, the text box and the buttons.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS, takesPrograms } from "../games/traits.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { classes, html, useLayoutEffect, useRef } from "../ui/html.js";
import { Pad } from "./pad.js";
import { Unconfirmed } from "./unconfirmed.js";

/** @typedef {import("../game/live.js").Table} Table */
/** @typedef {import("./orders.js").Orders} Orders */
/** @typedef {import("./orders.js").ReadBack} ReadBack */

/** With a deadline this long, people play by post and write whole programs. */
const BY_POST_S = 3600;

/** @param {Table["game"]} game */
export const isPlayedByPost = (game) =>
  game.mode === "group" && takesPrograms(game.game) && (game.pace?.round_deadline_s ?? 0) >= BY_POST_S;

/** @param {{table: Table, orders: Orders}} props */
function Program({ table: { id, token, game }, orders }) {
  const { program_length: count = 0, program_text: text, pilot, explore } = game.you ?? {};
  if (pilot || explore) {
    const takeBack = () => api(`/api/games/${id}/pilot`, { token, method: "PUT", body: { bot: null } });
    return html`<div class="waiting-program row tight">
      <p class="grow">${pilot ? t("turn-bot-plays") : t("turn-exploring", { count: explore ?? 0 })}</p>
      <${Button} kind="quiet" onClick=${takeBack}>${t("turn-take-back")}<//>
    </div>`;
  }
  // Alone, one step waits only for the bots, and would flash by.
  if (count <= (game.mode === "solo" ? 1 : 0)) return null;
  const cancel = async () => {
    const yes = t("turn-cancel-program");
    const question = {
      title: t("turn-cancel-title"),
      text: t("turn-cancel-hint", { count }),
      yes,
      danger: true,
    };
    if (count === 1 || !takesPrograms(game.game) || (await ask(question))) orders.send("cancel", yes);
  };
  return html`<div class="waiting-program row tight">
    <p class="grow" tabindex="0"><b>${t("turn-program", { count, game: game.game })}</b> ${text}</p>
    <${Button} kind="quiet" icon="trash" label=${t("turn-cancel-program")} onClick=${cancel} />
  </div>`;
}

/** Selects the words at fault, and scrolls to them. @param {HTMLTextAreaElement} box @param {import("./orders.js").Fault} fault */
function showFault(box, { text, start, end }) {
  if (box.value !== text) return;
  // The server counts code points, and the box counts UTF-16 units.
  const [from, to] = [start, end].map((place) => [...text].slice(0, place).join("").length);
  // A browser does not scroll to a selection, so the text is cut short there to measure how far down it is.
  box.value = text.slice(0, to);
  const bottom = box.scrollHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(from, to);
  box.scrollTop = bottom - box.clientHeight;
}

/** @param {{game: string, orders: Orders, readBack: ReadBack, hasProgram: boolean}} props */
function OrderBox({ game, orders, readBack: { reading, problem, mending }, hasProgram }) {
  const { text, returned, route } = orders.draft;
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(
    () => void (orders.fault && box.current && showFault(box.current, orders.fault)),
    [orders.fault],
  );
  const mended = mending?.of === text && mending.to;
  // A route is right only from where it was planned, so it is sent as it stands.
  const mayAppend =
    takesPrograms(game) && hasProgram && !route && reading && reading.accepted.length > 0 && !reading.append;
  /** @param {KeyboardEvent} event */
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    orders.sendDraft(event.ctrlKey || event.metaKey);
  };
  return html`<div class="order-box">
    <div id="read-back" role="status">
      ${returned && returned !== problem && html`<p class="note problem" tabindex="0">${returned}</p>`}
      ${
        (reading || problem) &&
        html`<p class=${classes("note", problem && "problem")} tabindex="0">
          ${problem ?? html`<span class="muted">${t(route && hasProgram && !reading?.append ? "turn-replaces" : "turn-reads-as")}</span> ${reading?.text}`}
          ${orders.covers && html` <span class="muted">${t("turn-typed-kept")}</span>`}
        </p>`
      }
    </div>
    ${mended && html`<${Button} class="mending" onClick=${() => orders.write(mended)}>${t("turn-mend", { order: mended })}<//>`}
    <div class="row tight bottom">
      <textarea id="order" ref=${box} class="grow" rows="1" value=${text} placeholder=${t("turn-example", { game })}
        aria-label=${t("turn-order")} aria-describedby="read-back" autocapitalize="off" autocorrect="off"
        spellcheck=${false} enterkeyhint="send" onKeyDown=${sendOnEnter}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => orders.write(event.currentTarget.value)} />
      ${text && html`<${Button} kind="quiet" icon="close" label=${t("turn-clear")} onClick=${orders.clear} />`}
      ${!text && orders.cleared && html`<${Button} kind="quiet" icon="undo" label=${t("turn-unclear")} onClick=${() => orders.write(orders.cleared)} />`}
      ${
        !mayAppend &&
        html`<${Button} kind="primary" icon="send" label=${t("turn-send")} disabled=${!text.trim()} onClick=${() => orders.sendDraft()} />`
      }
    </div>
    ${
      mayAppend &&
      html`<div class="row halves order-choice">
        <${Button} onClick=${() => orders.sendDraft(true)}>${t("turn-append")}<//>
        <${Button} kind="primary" onClick=${() => orders.sendDraft()}>${t("turn-replace")}<//>
      </div>`
    }
  </div>`;
}

/** @param {{table: Table, orders: Orders, readBack: ReadBack, kit: import("../games/parts.js").Carried[], report?: import("../server/answers.js").SeatReport, planning: boolean, onPlanning: (planning: boolean) => void, children?: import("../ui/html.js").Children}} props */
export function Controls({ table, orders, readBack, kit, report, planning, onPlanning, children }) {
  const { game } = table;
  const hasProgram = Boolean(game.you?.program_length);
  const OwnPad = partOf(game.game, "play").Pad;
  const pad = OwnPad
    ? html`<${OwnPad} table=${table} orders=${orders} />`
    : html`<${Pad} game=${game.game} kit=${kit} report=${planning || hasProgram ? undefined : report} planning=${planning} onPlanning=${onPlanning}
        onStep=${planning ? orders.writeStep : orders.takeStep}
        onUntried=${TRAITS[game.game].runs && !game.paper ? () => orders.walkToUntried(planning) : undefined}
        written=${orders.draft.text ? { erase: orders.eraseStep, send: orders.sendDraft } : undefined} />`;
  return html`<div class="controls">
    ${children}
    <${Program} table=${table} orders=${orders} />
    <${Unconfirmed} orders=${orders} />
    <${OrderBox} game=${game.game} orders=${orders} readBack=${readBack} hasProgram=${hasProgram} />
    ${pad}
  </div>`;
}
