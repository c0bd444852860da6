// What is done seldom: parting scraps, marking repeats, paper, pictures and the legend.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Switch } from "../ui/fields.js";
import { saveFile } from "../ui/files.js";
import { html } from "../ui/html.js";
import { Legend } from "./legend.js";

/**
 * @param {object} props
 * @param {import("./keeper.js").Keeper} props.keeper
 * @param {import("./open-sheet.js").OpenSheet} props.view
 * @param {() => void} props.onSame
 * @param {() => void} props.onClose
 */
export function Menu({ keeper, view, onSame, onClose }) {
  const { drawing, layer, paperOnly } = keeper.state.value;
  const members = new Set(view.arePages ? [] : view.sheet.members.map(({ scrap }) => scrap));
  const merges = layer.merges.filter(({ scrap }) => members.has(scrap));
  const same = layer.same.filter(({ scrap }) => members.has(scrap));
  /** @param {string} words @param {Partial<import("./layer.js").Entries>} remove */
  const removal = (words, remove) => {
    const click = () => {
      keeper.make({ remove });
      onClose();
    };
    return html`<${Button} icon="eraser" onClick=${click}>${t(words)}<//>`;
  };
  /** @param {string} format */
  const save = async (format) =>
    saveFile(
      `labirint-${view.sheet.members[0].scrap + 1}.${format}`,
      await keeper.picture(view.sheet.number, format),
    );
  /** @param {boolean} paper */
  const setPaper = (paper) => {
    view.open(null);
    keeper.save({ paper });
  };
  return html`<${Dialog} title=${view.title} onClose=${onClose}>
    <div class="notebook-actions">
      ${drawing.turns && !view.arePages && html`<${Button} icon="link" onClick=${onSame}>${t("notebook-same")}<//>`}
      ${same.length > 0 && removal("notebook-same-forget", { same })}
      ${merges.length > 1 && removal("notebook-part-latest", { merges: merges.slice(-1) })}
      ${merges.length > 0 && removal("notebook-part", { merges })}
      <${Button} icon="download" onClick=${() => save("png")}>${t("notebook-save-png")}<//>
      <${Button} icon="download" onClick=${() => save("svg")}>${t("notebook-save-svg")}<//>
    </div>
    <${Switch} label=${t("notebook-paper")} hint=${t(paperOnly ? "notebook-paper-required" : "notebook-paper-about")}
      checked=${view.arePages} disabled=${paperOnly} onChange=${setPaper} />
    ${!view.arePages && html`<h3>${t("notebook-legend")}</h3><${Legend} game=${drawing.game} />`}
  <//>`;
}
