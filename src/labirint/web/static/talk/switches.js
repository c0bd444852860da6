// Hiding somebody's messages for myself, and the organiser's rules for everybody.

import { t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

/** @typedef {import("./conversation.js").Conversation} Conversation */

const MODES = ["open", "reactions", "off"];

/** Those who have spoken come first, since a crowd may be long. @param {Conversation} talk */
function others({ everything, people, seat }) {
  const names = new Map([...everything, ...people].map((one) => [one.seat, one.name]));
  return [...names].filter(([other]) => other !== seat);
}

/** @param {{talk: Conversation}} props */
function Switches({ talk }) {
  const { path, hostToken, rules, hidden } = talk;
  // Only the organiser's own token is told who is muted.
  const { value: asHost, reload } = useLoaded(
    async () =>
      hostToken && (await api(`${path}/messages?after=${rules.last_seq}`, { token: hostToken })).talk,
    [hostToken, rules.mode, rules.muted.join()],
  );
  const set = (/** @type {Record<string, string>} */ body) =>
    api(`${path}/talk`, { method: "PUT", token: hostToken, body }).then(reload);
  /** @param {[number | null, string]} speaker */
  const line = ([seat, name]) => {
    const [isHidden, isMuted] = [hidden.includes(seat), Boolean(asHost?.muted.includes(seat))];
    return html`<li key=${seat} class="row tight">
      <bdi class="grow">${name}</bdi>
      <${Button} pressed=${isHidden} label=${t("talk-hide-name", { name })} onClick=${() => talk.hide(seat, !isHidden)}>
        ${t("talk-hide")}
      <//>
      ${
        asHost &&
        talk.people.some((one) => one.seat === seat) &&
        html`<${Button} pressed=${isMuted} label=${t("talk-mute-name", { name })} onClick=${() => set({ [isMuted ? "unmute" : "mute"]: name })}>
          ${t("talk-mute")}
        <//>`
      }
    </li>`;
  };
  return html`<div class="stack talk-switches">
    ${
      asHost &&
      html`<fieldset>
        <legend>${t("talk-modes")}</legend>
        <div class="row tight halves">
          ${MODES.map((mode) => html`<${Button} pressed=${asHost.mode === mode} onClick=${() => set({ mode })}>${t(`talk-mode-${mode}`)}<//>`)}
        </div>
      </fieldset>`
    }
    <p class="small muted">${t("talk-hide-hint")} ${hostToken && t("talk-mute-hint")}</p>
    <ul class="plain-list">${others(talk).map(line)}</ul>
  </div>`;
}

/** @param {{talk: Conversation}} props */
export function TalkSwitches({ talk }) {
  const [open, setOpen] = useState(false);
  const toggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
    setOpen(event.currentTarget.open);
  return html`<details onToggle=${toggle}>
    <summary class="small muted">${t("talk-settings", { hidden: talk.hidden.length })}</summary>
    ${open && html`<${Switches} talk=${talk} />`}
  </details>`;
}
