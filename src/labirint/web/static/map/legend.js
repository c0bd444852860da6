// What each object, thing and beast is and does, for the palette and for the replay's legend.

import { capitalised, hasWords, needWords, t } from "../app/words.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

needWords("paper", "replay");

/** @typedef {import("./cells.js").Draft} Draft */

const IN_ORDER = `entrance exit room chest bonus aid depot river mouth pit stakes monster
  orodruin volcano rock true false axe arrow bear nazgul gollum cow`.split(/\s+/);

/** A sentence, or nothing. @param {string} name a mark, a beast, a weapon, or a ring: "true" or "false" @param {Draft} draft */
export function aboutOf(name, { rules }) {
  const id = [`paper-about-${name}`, `replay-about-${name}`].find(hasWords);
  return id ? t(id, { bite: String(rules?.monsters_bite ?? "always") }) : "";
}

/** @param {Draft} draft */
function namesOn({ marks, beasts = [], things = [] }) {
  const lying = things.flatMap(({ rings = [], axes, arrows }) => [
    ...rings,
    ...(axes ? ["axe"] : []),
    ...(arrows ? ["arrow"] : []),
  ]);
  const there = new Set([...Object.values(marks), ...lying, ...beasts.map(({ kind }) => kind)]);
  return IN_ORDER.filter((name) => there.has(name));
}

/** @param {{draft: Draft, open?: boolean}} props */
export function MapLegend({ draft, open }) {
  /** @param {string} name */
  const entry = (name) => {
    const isRing = hasWords(`name-ring-${name}`);
    const icon = isRing ? "ring" : name;
    return html`<li key=${name}>
      <${Icon} name=${icon} class=${name === "false" ? "ink-false" : `ink-${icon}`} />
      <span><strong>${capitalised(t(isRing ? `name-ring-${name}` : `name-${name}`))}.</strong> ${aboutOf(name, draft)}</span>
    </li>`;
  };
  return html`<details class="map-legend" open=${open}>
    <summary>${t("replay-legend")}</summary>
    <ul class="plain-list small">${namesOn(draft).map(entry)}</ul>
  </details>`;
}
