// A map deals unnamed items out in reading order, so one chest's would change with every other's place. A draft names them all.
import { cellsOf, changeAt } from "../../editor/edits.js";

/** @typedef {import("../../map/cells.js").Draft} Draft */

/** What each room, chest and bonus holds. @param {Draft} draft @returns {Record<string, string>} */
export const itemsOf = (draft) =>
  Object.fromEntries((draft.cells ?? []).flatMap(({ at, holds }) => (holds ? [[at, holds]] : [])));

/** Names the items as the server has dealt them. @param {Draft} checked */
export const withItemsAsDealt = (checked) =>
  Object.entries(checked.items ?? {}).reduce(
    (draft, [cell, holds]) => changeAt(draft, "cells", cell, { holds }),
    checked,
  );

/** Each new holder gets the usual item that its kind has least of. @param {Draft} draft @param {Record<string, string[]>} usual */
export function withNewItems(draft, usual) {
  const items = itemsOf(draft);
  let named = draft;
  for (const [mark, choices] of Object.entries(usual)) {
    const holders = cellsOf(draft, mark);
    const count = (/** @type {string} */ item) => holders.filter((cell) => items[cell] === item).length;
    for (const cell of holders.filter((holder) => !items[holder])) {
      items[cell] = choices.reduce((least, item) => (count(item) < count(least) ? item : least));
      named = changeAt(named, "cells", cell, { holds: items[cell] });
    }
  }
  return named;
}
