import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

const STRENGTHS = ["weak", "medium", "strong"];

export function strengthOptions() {
  return STRENGTHS.map((value) => ({ value, label: t(`preset-bot-${value}`) }));
}

/** @param {{bots: string[], onChange: (bots: string[]) => void}} props */
export function BotsField({ bots, onChange }) {
  return html`<fieldset class="stack">
    <legend>${t("setup-bots")}</legend>
    ${
      bots.length > 0 &&
      html`<div class="row">
        ${bots.map((strength, index) => {
          const name = t(`preset-bot-${strength}`);
          const remove = () => onChange(bots.filter((_, other) => other !== index));
          return html`<${Button} class="chosen-bot" icon="close" label=${t("setup-remove-bot", { name })} onClick=${remove}>${name}<//>`;
        })}
      </div>`
    }
    <div class="row halves">
      ${STRENGTHS.map(
        (
          strength,
        ) => html`<${Button} kind="quiet" class="new-bot" icon="plus" onClick=${() => onChange([...bots, strength])}>
          ${t(`setup-bot-${strength}`)}
        <//>`,
      )}
    </div>
  </fieldset>`;
}
