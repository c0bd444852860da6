// What belongs to the whole map: its size and surface, its title and its options.

import { t } from "../app/words.js";
import { OptionFields } from "../game/options.js";
import { TRAITS } from "../games/traits.js";
import { SURFACES, SurfacePicture } from "../map/surface.js";
import { Folded } from "../setup/folded.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Choices, Form, NumberField, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { checkDraft } from "./checking.js";
import { reshape, withBroughtWalls } from "./edits.js";

/** @typedef {import("../map/cells.js").Draft} Draft */

const LONGEST_SIDE = 100;
const LONGEST_TEXT = 80;
const SHAPE = /** @type {const} */ (["width", "height", "surface", "shift"]);

/** @param {{draft: Draft, offer: import("./start.js").Offer, onChange: (draft: Draft) => void, onClose: () => void}} props */
export function SettingsDialog({ draft, offer, onChange, onClose }) {
  const [changes, setChanges] = useState(/** @type {Partial<Draft>} */ ({}));
  const form = { ...draft, ...changes };
  /** @param {string} field */
  const set = (field) => (/** @type {unknown} */ value) => setChanges({ ...changes, [field]: value });
  const apply = async () => {
    const { width, height, surface, title, author, rules } = form;
    const shape = { width, height, surface, shift: surface === "torus" ? form.shift : 0 };
    const reshaped = SHAPE.some((field) => shape[field] !== draft[field]) ? reshape(draft, shape) : draft;
    const checked = (await checkDraft({ ...reshaped, title, author, rules })).draft;
    onChange(reshaped === draft ? { ...checked, brought: draft.brought } : withBroughtWalls(checked));
    onClose();
  };
  /** @param {"width" | "height"} field */
  const side = (field) =>
    html`<${NumberField} label=${t(`editor-${field}`)} value=${form[field]} least=${1} most=${LONGEST_SIDE} onChange=${set(field)} />`;
  /** @param {"title" | "author"} field */
  const text = (field) =>
    html`<${TextField} label=${t(`editor-map-${field}`)} value=${form[field]} maxlength=${LONGEST_TEXT} onChange=${set(field)} />`;
  const surfaces = SURFACES.map((value) => ({
    value,
    label: t(`name-surface-${value}`),
    hint: html`<${SurfacePicture} surface=${value} />`,
  }));
  return html`<${Dialog} title=${t("editor-settings")} onClose=${onClose} wide>
    <${Form} onSubmit=${apply} class="stack editor-settings">
      <div class="editor-fields pairs">${text("title")}${text("author")}${side("width")}${side("height")}</div>
      ${
        TRAITS[draft.game].has_surfaces &&
        html`<${Choices} label=${t("editor-surface")} value=${form.surface} options=${surfaces} onChange=${set("surface")} />
          <p class="small">${t(`replay-surface-${form.surface}`)}</p>
          ${form.surface === "torus" && html`<${NumberField} label=${t("editor-shift")} value=${form.shift} most=${form.width - 1} onChange=${set("shift")} />`}`
      }
      <${Folded} title=${t("editor-options")}>
        <${OptionFields} limits=${offer.options} values=${form.rules}
          onChange=${(/** @type {string} */ name, /** @type {unknown} */ value) => set("rules")({ ...form.rules, [name]: value })} />
      <//>
      <div class="row end"><${Button} kind="primary" type="submit">${t("editor-apply")}<//></div>
    <//>
  <//>`;
}
