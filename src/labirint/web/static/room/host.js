// What the host does: choose a game, start it, end it, and keep the door.

import { t } from "../app/words.js";
import { newKey } from "../server/api.js";
import { Button } from "../ui/button.js";
import { ask, Dialog } from "../ui/dialog.js";
import { Form } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { describePlan, dropOwnMap, isComplete, PlanFields, requestFor, usePlan } from "./plan.js";

/** @typedef {{room: import("./live.js").Room, act: import("./live.js").Act}} HostProps */

/** @param {string} name its words are `room-NAME`, with `-title` and `-hint` @param {() => Promise<void>} deed @param {Record<string, string>} [facts] */
export async function afterAsking(name, deed, facts) {
  const [title, text, yes] = ["-title", "-hint", ""].map((part) => t(`room-${name}${part}`, facts));
  if (await ask({ title, text, yes, danger: true })) await deed();
}

/** @param {HostProps} props */
function NextGame({ room, act }) {
  const planning = usePlan(room);
  const [choosing, setChoosing] = useState(false);
  if (!planning) return null;
  const { plan } = planning;
  const { icon, words } = describePlan(plan);
  const close = () => setChoosing(false);
  const start = async () => {
    await act("next", { ...requestFor(plan), key: newKey() });
    dropOwnMap(planning);
  };
  const starting = room.status === "podium" ? "room-new-series" : room.played ? "room-next" : "room-start";
  return html`
    <${Button} class="room-plan" icon=${icon} onClick=${() => setChoosing(true)}>
      <span class="grow">${words}</span><u>${t("room-change")}</u>
    <//>
    <${Button} kind="primary" icon="play" disabled=${!room.members.length || !isComplete(plan)} onClick=${start}>${t(starting)}<//>
    ${room.played > 0 && room.status !== "podium" && html`<${Button} icon="cup" onClick=${() => afterAsking("close", () => act("podium"))}>${t("room-close")}<//>`}
    ${
      choosing &&
      html`<${Dialog} wide title=${t("room-next-game")} onClose=${close}>
        <${Form} class="stack setup" onSubmit=${close}>
          <${PlanFields} ...${planning} />
          <div class="room-done"><${Button} kind="primary" type="submit" disabled=${!isComplete(plan)}>${t("room-done")}<//></div>
        <//>
      <//>`
    }`;
}

/** The buttons that move the room on. @param {HostProps} props */
export function Steering({ room, act }) {
  const steps = {
    countdown: html`<${Button} onClick=${() => act("end")}>${t("room-call-off")}<//>`,
    playing: html`<${Button} kind="danger" icon="flag" onClick=${() => afterAsking("end", () => act("end"))}>${t("room-end")}<//>`,
  }[room.status];
  return html`<div class="room-steering">${steps ?? html`<${NextGame} room=${room} act=${act} />`}</div>`;
}

/** @param {HostProps} props */
export function LockButton({ room: { locked }, act }) {
  return html`<${Button} icon="lock" pressed=${locked} onClick=${() => act("lock", { locked: !locked }, "PUT")}>
    ${t(locked ? "room-unlock" : "room-lock")}
  <//>`;
}

/** @param {HostProps & {member: import("./standings.js").Member}} props */
export function RemoveButton({ room, act, member: { name, number } }) {
  if (number === room.you?.number) return html`<span class="room-no-button" />`;
  return html`<${Button} kind="quiet" icon="close" label=${t("room-remove-name", { name })}
    onClick=${() => afterAsking("remove", () => act("remove", { name }), { name })} />`;
}
