// Choosing a preset or a map of one's own.

import { t } from "../app/words.js";
import { takesPrograms, walksAlone } from "../games/traits.js";
import { Button } from "../ui/button.js";
import { Choices } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { describeSpan } from "../ui/time.js";
import { OWN_MAP } from "./plan.js";
import { MapUpload } from "./upload.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../server/answers.js").Preset} Preset */

/** A guess at a person who waits for nobody, but thinks, and takes more turns than the bot that was measured. */
const SECONDS_A_TURN = 10;
const ROUNDED_TO_S = 300;

/** A group is taken to use each deadline in full, and to play a burst of rounds for it. @param {Preset} preset @param {Plan} plan */
function lengthOf({ turns }, { game, mode, pace }) {
  const burst = takesPrograms(game) ? pace.burst_rounds : 1;
  const each = mode === "group" ? Math.max(pace.round_deadline_s / burst, SECONDS_A_TURN) : SECONDS_A_TURN;
  return t(walksAlone(game) ? "setup-length-moves" : "setup-length-rounds", {
    turns,
    span: describeSpan(Math.ceil((turns * each) / ROUNDED_TO_S) * ROUNDED_TO_S),
  });
}

/** @param {import("./plan.js").PlanProps} props */
export function LabyrinthFields({ plan, choices, change }) {
  const [file, setFile] = useState("");
  const { presets } = choices.games[plan.game];
  const chosen = presets.find(({ name }) => name === plan.preset);
  const changes = chosen ? [...chosen.changes_text, ...chosen.options_text] : [];
  const options = [
    ...presets.map((preset) => ({
      value: preset.name,
      label: preset.title,
      hint: html`${preset.about} <span class="preset-length"><${Icon} name="clock" /> ${lengthOf(preset, plan)}</span>`,
    })),
    { value: OWN_MAP, label: t("setup-own-map"), hint: t("setup-own-map-hint") },
  ];
  /** @param {string} map @param {string} name @param {Plan["mapOptions"]} mapOptions */
  const take = (map, name, mapOptions) => {
    setFile(name);
    change({ map, mapOptions });
  };
  return html`<${Choices} label=${t("setup-labyrinth")} value=${plan.preset} options=${options}
      onChange=${(/** @type {string} */ preset) => change({ preset, options: {} })} />
    ${
      changes.length > 0 &&
      html`<div class="preset-changes small">
        <b>${t("setup-changes", { preset: chosen?.title ?? "" })}</b>
        <ul>${changes.map((line) => html`<li>${line}</li>`)}</ul>
      </div>`
    }
    ${
      !chosen &&
      html`<div class="row">
          <${MapUpload} onMap=${take} />
          ${!plan.map && html`<${Button} icon="pencil" href=${`/editor?game=${plan.game}`}>${t("setup-draw")}<//>`}
        </div>
        ${plan.map && html`<p class="note" role="status">${file ? t("setup-map-from", { file }) : t("setup-map-ready")}</p>`}`
    }`;
}
