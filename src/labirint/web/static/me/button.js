import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

export function MeButton() {
  return html`<${Button} kind="quiet" icon="person" href="/me" label=${t("page-me")} />`;
}
