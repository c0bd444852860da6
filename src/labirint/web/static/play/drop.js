import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { NumberField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";

/**
 * With no `kit`, anything may be chosen.
 * @param {{kit: import("../game/types.js").Report["kit"], onDrop: (text: string) => void, onClose: () => void}} props
 */
export function DropDialog({ kit, onDrop, onClose }) {
  const [count, setCount] = useState(1);
  /** @param {"arrows" | "axe" | "ring"} thing @param {string} icon */
  const button = (thing, icon) => {
    const drop = () => {
      onDrop(t(`pad-say-drop-${thing}`, { count }));
      onClose();
    };
    return html`<${Button} icon=${icon} disabled=${kit && !kit[thing]} onClick=${drop}>
      ${t(`pad-drop-${thing}`, { count })}
    <//>`;
  };
  return html`<${Dialog} title=${t("pad-drop-title")} onClose=${onClose}>
    <p class="muted">${t("pad-drop-hint")}</p>
    <${NumberField} label=${t("pad-drop-count")} value=${count} least=${1} most=${999} onChange=${setCount} />
    <div class="row halves">${button("arrows", "arrow")}${button("axe", "axe")}${button("ring", "ring")}</div>
  <//>`;
}
