import { t } from "../app/words.js";
import { TRAITS } from "../games/traits.js";
import { html, useLayoutEffect, useRef } from "../ui/html.js";

export const WAYS = ["north", "west", "south", "east"];

/** By the key's place, so that they work in any layout. @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  KeyW: "north",
  KeyD: "east",
  KeyS: "south",
  KeyA: "west",
  KeyC: "untried",
  KeyP: "plan",
  Backspace: "erase",
  Enter: "send",
  Escape: "disarm",
  Slash: "type",
};

/** @param {KeyboardEvent} event */
function belongsElsewhere(event) {
  const { target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (event.shiftKey && !WAYS.includes(KEYS[event.code])) return true;
  if (!(target instanceof Element) || document.querySelector("dialog[open]")) return true;
  if (event.code === "Enter" && target.matches("a, button, summary, input")) return true;
  // In an empty order box the arrows have no text to move through.
  if (target.matches("#order") && event.code === "Escape") return false;
  if (target.matches("#order:placeholder-shown")) return !event.code.startsWith("Arrow");
  return target.matches("input:not([type=checkbox]), textarea, select");
}

/** @param {string} letter */
const codeOf = (letter) => (letter === "." ? "Period" : `Key${letter}`);

/** @param {import("../server/answers.js").PadKey[]} actions @param {(button: string, held: boolean, shifted: boolean) => boolean} press says whether the game has such a button */
export function useKeys(actions, press) {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const button = KEYS[event.code] ?? actions.find(({ letter }) => codeOf(letter) === event.code)?.name;
      if (button && !belongsElsewhere(event) && latest.current(button, event.repeat, event.shiftKey))
        event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [actions]);
}

/** @param {{game: string}} props */
export function KeysHelp({ game }) {
  const caps = {
    go: "← ↑ ↓ →",
    letters: "W A S D",
    ...(TRAITS[game].runs && { run: "Shift", untried: "C" }),
    ...Object.fromEntries(TRAITS[game].pad.flatMap(({ name, letter }) => (letter ? [[name, letter]] : []))),
    plan: "P",
    erase: "Backspace",
    send: "Enter",
    type: "/",
    disarm: "Esc",
  };
  return html`<details class="keys-help">
    <summary>${t("turn-keys")}</summary>
    <dl>
      ${Object.entries(caps).map(
        ([name, keys]) =>
          html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${t(`turn-key-${name}`)}</dd>`,
      )}
    </dl>
  </details>`;
}
