import { needWords, t } from "../app/words.js";
import { Choices, NumberField, Switch } from "../ui/fields.js";
import { html } from "../ui/html.js";

needWords("option");

/** @typedef {boolean | number | string} Value @typedef {Record<string, Value>} Options */

/** @param {string} name @param {Value} value */
export function describeOption(name, value) {
  return t(`option-${name.replaceAll("_", "-")}`, {
    value: typeof value === "number" ? value : String(value),
  });
}

/**
 * @param {object} props
 * @param {Record<string, import("../server/answers.js").OptionLimits>} props.limits
 * @param {Options} props.values
 * @param {(name: string, value: Value) => void} props.onChange
 */
export function OptionFields({ limits, values, onChange }) {
  const fields = Object.entries(limits).map(([name, { title, choices, least, most, default: usual }]) => {
    const value = values[name] ?? usual;
    const common = { key: name, label: title, onChange: (/** @type {Value} */ next) => onChange(name, next) };
    if (typeof value === "boolean")
      return html`<div class="across"><${Switch} ...${common} checked=${value} /></div>`;
    if (!choices) return html`<${NumberField} ...${common} value=${value} least=${least} most=${most} />`;
    const options = choices.map((choice) => ({ value: choice, label: describeOption(name, choice) }));
    return html`<div class="across"><${Choices} ...${common} value=${value} options=${options} /></div>`;
  });
  return html`<div class="columns">${fields}</div>`;
}
