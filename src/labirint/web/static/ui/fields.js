// Labelled form controls. Each reports its new value, not an event.
import { explain } from "../server/api.js";
import { html, useId, useRef, useState } from "./html.js";

/** @typedef {import("./html.js").Children} Children */
/** @typedef {{currentTarget: HTMLInputElement}} InputChange */
/** @typedef {{value: string, label: string, hint?: Children}} Option */

/** @param {{label: string, children: Children}} props */
export function Field({ label, children }) {
  return html`<label class="field"><span>${label}</span>${children}</label>`;
}

/** Other props go to the input. @param {{label: string, value: string, onChange: (value: string) => void}} props */
export function TextField({ label, value, onChange, ...rest }) {
  const input = (/** @type {InputChange} */ event) => onChange(event.currentTarget.value);
  return html`<${Field} label=${label}><input type="text" value=${value} onInput=${input} ...${rest} /><//>`;
}

/** @param {{label: string, value: number, least?: number, most?: number, onChange: (value: number) => void}} props */
export function NumberField({ label, value, least = 0, most = 1000, onChange }) {
  // While a number is being retyped it is empty or out of range, and must not jump back.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {InputChange} event */
  const input = ({ currentTarget }) => {
    setTyped(currentTarget.value);
    if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
  };
  return html`<${Field} label=${label}>
    <input type="number" inputmode="numeric" required min=${least} max=${most} value=${typed ?? value}
      onInput=${input} onBlur=${(/** @type {InputChange} */ event) => event.currentTarget.validity.valid && setTyped(null)} />
  <//>`;
}

/** @param {{label: string, value: string, options: Option[], onChange: (value: string) => void}} props */
export function Select({ label, value, options, onChange }) {
  return html`<${Field} label=${label}>
    <select value=${value} onChange=${(/** @type {InputChange} */ event) => onChange(event.currentTarget.value)}>
      ${options.map((option) => html`<option key=${option.value} value=${option.value}>${option.label}</option>`)}
    </select>
  <//>`;
}

/** @param {{label: string, hint?: string, checked: boolean, disabled?: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, hint, checked, disabled, onChange }) {
  return html`<label class="switch">
    <input type="checkbox" role="switch" checked=${checked} disabled=${disabled}
      onChange=${(/** @type {InputChange} */ event) => onChange(event.currentTarget.checked)} />
    <span>${label}${hint && html`<small>${hint}</small>`}</span>
  </label>`;
}

/** Radio buttons as cards. @param {{label: string, value: string, options: Option[], onChange: (value: string) => void}} props */
export function Choices({ label, value, options, onChange }) {
  const group = useId();
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="choices">
      ${options.map(
        (option) => html`<label class="choice" key=${option.value}>
          <input type="radio" name=${group} checked=${option.value === value} onChange=${() => onChange(option.value)} />
          <span>${option.label}${option.hint && html`<small>${option.hint}</small>`}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/** A form that is sent once at a time and shows why it failed. @param {{onSubmit: () => unknown, class?: string, children: Children}} props */
export function Form({ onSubmit, class: layout = "stack", children }) {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const alert = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem("");
    try {
      await onSubmit();
    } catch (error) {
      setProblem(explain(error));
      requestAnimationFrame(() => alert.current?.scrollIntoView({ block: "nearest" }));
    }
    setBusy(false);
  };
  return html`<form class=${layout} aria-busy=${busy} onSubmit=${submit}>
    ${children}${problem && html`<p class="note problem" role="alert" ref=${alert}>${problem}</p>`}
  </form>`;
}
