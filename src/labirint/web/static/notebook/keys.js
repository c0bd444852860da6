// The notebook by keyboard. Plain arrows belong to the page, which walks with them, unless a scrap is held.
import { MIRROR, nearestCell, ORIGIN, QUARTER_TURN, toward } from "./geometry.js";
import { ARROWS, glide } from "./paper.js";

/** @typedef {import("./notebook.js").Desk} Desk */

// After a click the notebook has the focus too, but then Shift and an arrow are meant to run.
let isFocusByPointer = false;
addEventListener(
  "pointerdown",
  () => {
    isFocusByPointer = true;
  },
  true,
);
addEventListener(
  "keydown",
  ({ key }) => {
    isFocusByPointer &&= key !== "Tab";
  },
  true,
);

/** @param {Desk} desk @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function whileFitting({ fitting, view, drawing }, { key, code }) {
  const { hold } = fitting;
  if (hold && key in ARROWS) {
    const at = toward(nearestCell(hold.at), ARROWS[key]);
    return () => {
      fitting.moveTo(at);
      glide(view.viewport.current, (viewport) => viewport.reveal(at));
    };
  }
  if (drawing.turns && (code === "KeyR" || code === "KeyM")) {
    return () => fitting.twist(code === "KeyR" ? QUARTER_TURN : MIRROR);
  }
  return key === "Escape" ? () => fitting.drop() : undefined;
}

/** @param {Desk} desk @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function otherwise(
  { keeper, view, pencils, picked, twin, pick, putDown },
  { key, code, shiftKey, ctrlKey, metaKey },
) {
  if (ctrlKey || metaKey) {
    if (code === "KeyY" || (code === "KeyZ" && shiftKey)) return () => keeper.redo();
    return code === "KeyZ" ? () => keeper.undo() : undefined;
  }
  if (shiftKey && key in ARROWS && (!isFocusByPointer || picked || pencils.tool || twin || view.arePages)) {
    // A tool for lines steps by halves, to reach the sides.
    const from = picked ?? view.here ?? ORIGIN;
    const at = pencils.drawsLines ? toward(from, ARROWS[key], 0.5) : toward(nearestCell(from), ARROWS[key]);
    return () => {
      pick({ x: at.x, y: at.y });
      glide(view.viewport.current, (viewport) => viewport.reveal(at));
    };
  }
  return key === "Escape" ? putDown : undefined;
}

/** @param {Desk} desk @param {KeyboardEvent} event */
export function pressKey(desk, event) {
  if (event.target instanceof Element && event.target.closest("dialog")) return;
  const isShortcut = event.ctrlKey || event.metaKey;
  const action = desk.fitting.laid ? !isShortcut && whileFitting(desk, event) : otherwise(desk, event);
  if (!action) return;
  event.preventDefault();
  action();
}
