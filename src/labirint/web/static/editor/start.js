// Starting again: from a blank sheet, a generated map, a file or a pasted text.

import { language, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { SURFACES } from "../map/surface.js";
import { api, request } from "../server/api.js";
import { readMapFile } from "../setup/upload.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Field, Select } from "../ui/fields.js";
import { FileButton, saveFile } from "../ui/files.js";
import { html, useState } from "../ui/html.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("../server/answers.js").GameChoices} Offer
 */

const OPEN_TERMS = ["standard", "any"];

/** The preset whose sheet suits the terms; none is the game's usual one. @param {string} terms */
export const presetFor = (terms) => (OPEN_TERMS.includes(terms) ? undefined : terms);

/**
 * @param {object} props
 * @param {string} props.game
 * @param {Offer} props.offer
 * @param {string} props.terms
 * @param {boolean} props.isBound whether the terms are a duel's, and cannot change
 * @param {(draft: Draft, terms: string) => void} props.onStart
 * @param {() => void} props.onClose
 */
export function StartDialog({ game, offer, terms, isBound, onStart, onClose }) {
  const [preset, setPreset] = useState(presetFor(terms) ?? offer.default_preset);
  const [surface, setSurface] = useState("");
  const [pasted, setPasted] = useState("");
  const termsOf = (/** @type {string} */ name) =>
    partOf(game, "editor").terms.includes(name) ? name : "standard";
  const presets = offer.presets.filter(({ name }) => !isBound || terms === "any" || termsOf(name) === terms);
  /** @param {string} route */
  const make = (route) => async () => {
    const { draft } = await api(`/api/maps/${route}`, {
      body: { game, preset, surface: surface || undefined },
    });
    onStart(draft, termsOf(preset));
  };
  /** @param {Blob} file */
  const open = async (file) => onStart((await readMapFile(file)).draft, terms);
  const print = async () => {
    const response = await request("/api/paper/booklet", { body: { game, preset, lang: language() } });
    saveFile(`${game}-booklet.pdf`, await response.blob());
  };
  const surfaces = SURFACES.map((value) => ({ value, label: t(`name-surface-${value}`) }));
  return html`<${Dialog} title=${t("editor-new")} onClose=${onClose}>
    ${
      presets.length > 1 &&
      html`<${Select} label=${t("editor-preset")} value=${preset} onChange=${setPreset}
        options=${presets.map(({ name, title }) => ({ value: name, label: title }))} />
      <p class="small muted">${presets.find(({ name }) => name === preset)?.about}</p>`
    }
    ${
      TRAITS[game].has_surfaces &&
      html`<${Select} label=${t("editor-surface")} value=${surface} onChange=${setSurface}
        options=${[{ value: "", label: t("editor-any-surface") }, ...surfaces]} />`
    }
    <${Button} icon="pencil" onClick=${make("blank")}>${t("editor-blank")}<//>
    <${Button} icon="dice" onClick=${make("generate")}>${t("editor-generate")}<//>
    <${FileButton} onFile=${open}>${t("editor-open")}<//>
    <${Field} label=${t("editor-paste")}>
      <textarea class="editor-paste" rows="3" wrap="off" spellcheck=${false} value=${pasted}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setPasted(event.currentTarget.value)} />
    <//>
    ${pasted.trim() && html`<${Button} kind="primary" onClick=${() => open(new Blob([pasted]))}>${t("editor-open-pasted")}<//>`}
    <p class="small muted">${t("editor-new-hint")}</p>
    ${!isBound && html`<${Button} icon="book" onClick=${print}>${t("editor-booklet")}<//><p class="small muted">${t("editor-booklet-hint")}</p>`}
  <//>`;
}
