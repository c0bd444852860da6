// Whichever of the notebook's dialogs is open.
import { html } from "../ui/html.js";
import { Hints } from "./hints.js";
import { Menu } from "./menu.js";
import { NoteDialog } from "./pencil-case.js";
import { ScrapList } from "./scrap-list.js";

/** @typedef {import("./sheets.js").Sheet} Sheet */

/** @param {{desk: import("./notebook.js").Desk}} props */
export function Dialogs({ desk }) {
  const { keeper, view, drawing, fitting, pencils, dialog } = desk;
  const close = () => desk.showDialog(null);
  /** @template {unknown[]} A @param {(...args: A) => void} action @returns {(...args: A) => void} */
  const closing =
    (action) =>
    (...args) => {
      close();
      desk.putDown();
      action(...args);
    };
  if (pencils.noted) return html`<${NoteDialog} pencils=${pencils} marks=${pencils.noted} />`;
  if (dialog === "hints")
    return html`<${Hints} keeper=${keeper} view=${view} onLay=${closing(fitting.lay)} onClose=${close} />`;
  if (dialog === "menu") {
    return html`<${Menu} keeper=${keeper} view=${view} onSame=${closing(() => desk.setTwin({}))} onClose=${close} />`;
  }
  if (dialog !== "scraps") return null;
  /** @param {Sheet} sheet */
  const open = ({ number }) => view.choose(number);
  return html`<${ScrapList} sheets=${view.sheets} open=${view.sheet} drawing=${drawing} layer=${keeper.state.value.layer}
    arePages=${view.arePages} onOpen=${closing(open)} onClose=${close}
    onLay=${!view.arePages && closing(fitting.lay)}
    onNewPage=${view.arePages && closing(() => view.open(view.sheets.length))} />`;
}
