import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { html, useEffect, useState } from "../ui/html.js";
import { wording } from "./outbox.js";

/** An order that is answered sooner than this would only flash by. */
const SHOW_AFTER_MS = 700;

/** The orders that the server has not confirmed. @param {{orders: import("./orders.js").Orders}} props */
export function Unconfirmed({ orders: { letters, withdraw } }) {
  const first = letters.at(0)?.key;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (!first) return setLate(false);
    const timer = setTimeout(() => setLate(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [first]);
  if (!first || !isLate) return null;
  return html`<div class="unconfirmed row tight" role="status">
    <p class="grow" tabindex="0">
      <b>${t("turn-sending")}</b> ${letters.map((letter) => letter.label ?? wording(letter)).join("; ")}
    </p>
    <${Button} kind="quiet" onClick=${withdraw}>${t("turn-withdraw")}<//>
  </div>`;
}
