import { useLayoutEffect, useRef } from "../kit/ui.js";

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
  KeyB: "bomb",
  KeyF: "shoot",
  KeyX: "axe",
  KeyT: "throw",
  Period: "wait",
  Escape: "disarm",
  Slash: "type",
};

/** @param {KeyboardEvent} event */
function belongsElsewhere(event) {
  const { target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return true;
  if (!(target instanceof Element) || document.querySelector("dialog[open]")) return true;
  // In an empty order box the arrows have no text to move through.
  if (target.matches("#order") && event.code === "Escape") return false;
  if (target.matches("#order:placeholder-shown")) return !event.code.startsWith("Arrow");
  return target.matches("input:not([type=checkbox]), textarea, select");
}

/** @param {(button: string, held: boolean) => boolean} press says whether the game has such a button */
export function useKeys(press) {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const button = KEYS[event.code];
      if (button && !belongsElsewhere(event) && latest.current(button, event.repeat)) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
