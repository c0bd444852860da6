import { hasWords, t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { NumberField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";

/**
 * Which of its things a key of the pad is about.
 * @param {object} props
 * @param {import("../server/answers.js").PadKey} props.action
 * @param {import("../games/parts.js").Carried[]} props.kit
 * @param {(thing: string) => boolean} props.lacks
 * @param {(text: string) => void} props.onChoose
 * @param {() => void} props.onClose
 */
export function ThingsDialog({ action: { name, things }, kit, lacks, onChoose, onClose }) {
  const [count, setCount] = useState(1);
  /** @param {string} thing */
  const button = (thing) => {
    const choose = () => {
      onChoose(t(`pad-say-${name}-${thing}`, { count }));
      onClose();
    };
    return html`<${Button} icon=${kit.find((one) => one.name === thing)?.icon} disabled=${lacks(thing)} onClick=${choose}>
      ${t(`pad-${name}-${thing}`, { count })}
    <//>`;
  };
  return html`<${Dialog} title=${t(`pad-${name}-title`)} onClose=${onClose}>
    <p class="muted">${t(`pad-${name}-hint`)}</p>
    ${hasWords(`pad-${name}-count`) && html`<${NumberField} label=${t(`pad-${name}-count`)} value=${count} least=${1} most=${999} onChange=${setCount} />`}
    <div class="row halves">${things.map(button)}</div>
  <//>`;
}
