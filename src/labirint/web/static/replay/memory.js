// A player's notebook as it was after a round.
import { api, explain, pause } from "../kit/api.js";
import { html, useEffect, useRef, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { NotebookDrawing } from "../notebook/drawing.js";

const GAP_MS = 250;

/** While the slider runs, rounds are skipped so as to keep up. @param {{path: string, token?: string, name: string, seat: number, round: number}} props */
export function Memory({ path, token, name, seat, round }) {
  const [shown, setShown] = useState(
    /** @type {{address?: string, seat?: number, drawing?: unknown, problem?: string}} */ ({}),
  );
  const isBusy = useRef(false);
  const [turn, setTurn] = useState(0);
  const address = `${path}/notebook?seat=${seat}&round=${round}`;
  useEffect(() => {
    if (isBusy.current || shown.address === address) return;
    isBusy.current = true;
    api(address, { token })
      .then(
        (drawing) => setShown({ address, seat, drawing }),
        (error) => setShown({ address, problem: explain(error) }),
      )
      .then(() => pause(GAP_MS))
      .then(() => {
        isBusy.current = false;
        setTurn(turn + 1);
      });
  }, [address, turn]);
  return html`<section class="replay-notebook" aria-label=${t("replay-notebook-of", { name })}>
    <h2>${t("replay-notebook-of", { name })}</h2>
    ${shown.problem && html`<p class="note problem" role="alert">${shown.problem}</p>`}
    <div>${shown.seat === seat && html`<${NotebookDrawing} key=${seat} drawing=${shown.drawing} />`}</div>
  </section>`;
}
