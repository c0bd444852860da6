import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { takesPrograms } from "../games/traits.js";
import { NumberField, Select } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { UNITS } from "../ui/time.js";

needWords("setup");
needStyles("setup/setup.css");

/** @typedef {import("../server/answers.js").Pace} Pace */
/** @typedef {keyof typeof UNITS} Unit */

const UNIT_NAMES = /** @type {Unit[]} */ (Object.keys(UNITS));
/** The server's limits, so that a wrong number is pointed at where it is typed. */
const LONGEST_S = 366 * UNITS.days;
const MOST_PLAYERS = 100;

/** A length of time, in the unit that the player likes. @param {{label: string, seconds: number, onChange: (seconds: number) => void}} props */
export function SpanField({ label, seconds, onChange }) {
  const [chosen, setChosen] = useState(/** @type {Unit | null} */ (null));
  const unit = chosen ?? UNIT_NAMES.find((name) => seconds % UNITS[name] === 0) ?? "seconds";
  const count = Math.round(seconds / UNITS[unit]);
  /** @param {number} newCount @param {Unit} newUnit */
  const change = (newCount, newUnit) => {
    setChosen(newUnit);
    onChange(newCount * UNITS[newUnit]);
  };
  return html`<fieldset class="span-field">
    <legend>${label}</legend>
    <${NumberField} label=${label} value=${count} least=${1} most=${LONGEST_S / UNITS[unit]} onChange=${(/** @type {number} */ next) => change(next, unit)} />
    <${Select} label=${t("setup-unit")} value=${unit} onChange=${(/** @type {Unit} */ next) => change(count, next)}
      options=${UNIT_NAMES.map((value) => ({ value, label: t(`setup-unit-${value}`) }))} />
  </fieldset>`;
}

/** @param {{game?: string, pace: Pace, started?: boolean, onChange: (pace: Pace) => void}} props */
export function PaceFields({ game, pace, started, onChange }) {
  const set = (/** @type {keyof Pace} */ name) => (/** @type {number} */ value) =>
    onChange({ ...pace, [name]: value });
  /** @param {keyof Pace} name @param {number} [most] */
  const number = (name, most) =>
    html`<${NumberField} label=${t(`setup-${name}`)} value=${pace[name]} least=${1} most=${most} onChange=${set(name)} />`;
  const span = (/** @type {keyof Pace} */ name) =>
    html`<${SpanField} label=${t(`setup-${name}`)} seconds=${pace[name]} onChange=${set(name)} />`;
  return html`<div class="columns">
    ${!started && [number("start_players", MOST_PLAYERS), span("start_after_s")]}
    ${span("round_deadline_s")}${(!game || takesPrograms(game)) && number("burst_rounds")}${number("sleep_after")}
  </div>`;
}
