// What each object, thing and beast is and does, for the palette and for the replay's legend.

import { capitalised, hasWords, needWords, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { lookOf, pilesIn } from "./pieces.js";

needWords("paper", "replay");

/** @typedef {import("./cells.js").Draft} Draft */

/** A sentence, or nothing. @param {string} piece @param {Draft} draft */
export function aboutOf(piece, draft) {
  const id = [`paper-about-${piece}`, `replay-about-${piece}`].find(hasWords);
  return id ? t(id, { game: draft.game, ...partOf(draft.game, "map").legendFacts(draft) }) : "";
}

/** @param {Draft} draft */
function namesOn({ game, marks, beasts = [], things = [] }) {
  const lying = things.flatMap((heap) => pilesIn(game, heap).map(([piece]) => piece));
  const there = new Set([...Object.values(marks), ...lying, ...beasts.map(({ kind }) => kind)]);
  return (partOf(game, "map").legend ?? TRAITS[game].marks).filter((name) => there.has(name));
}

/** @param {{draft: Draft, open?: boolean}} props */
export function MapLegend({ draft, open }) {
  /** @param {string} name */
  const entry = (name) => {
    const { icon, ink, words } = lookOf(draft.game, name);
    return html`<li key=${name}>
      <${Icon} name=${icon} class=${ink} />
      <span><strong>${capitalised(t(words))}.</strong> ${aboutOf(name, draft)}</span>
    </li>`;
  };
  return html`<details class="map-legend" open=${open}>
    <summary>${t("replay-legend")}</summary>
    <ul class="plain-list small">${namesOn(draft).map(entry)}</ul>
  </details>`;
}
