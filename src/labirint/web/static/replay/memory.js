// A player's notebook as it was after a round.

import { t } from "../app/words.js";
import { NotebookDrawing } from "../notebook/drawing.js";
import { api, explain, mayPass, pause, pauseAfterFailure } from "../server/api.js";
import { html, useEffect, useRef, useState } from "../ui/html.js";

const GAP_MS = 250;

/** @typedef {import("./film.js").Walker} Walker @typedef {{players: Walker[], walker: Walker, onChoose: (seat: number) => void}} OwnerProps */

/** Whose notebook this is, and the way to another's. @param {OwnerProps} props */
function Owner({ players, walker, onChoose }) {
  if (players.length < 2)
    return html`<p class="replay-owner">${t("replay-notebook-of", { name: walker.name })}</p>`;
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const choose = (event) => onChoose(Number(event.currentTarget.value));
  return html`<select class="replay-owner" aria-label=${t("replay-whose-notebook")} value=${walker.seat} onChange=${choose}>
    ${players.map(({ name, seat }) => html`<option key=${seat} value=${seat}>${t("replay-notebook-of", { name })}</option>`)}
  </select>`;
}

/** While the slider runs, rounds are skipped so as to keep up. @param {OwnerProps & {path: string, token?: string, round: number}} props */
export function Memory({ path, token, round, ...owner }) {
  const { name, seat } = owner.walker;
  const [shown, setShown] = useState(
    /** @type {{address?: string, seat?: number, drawing?: {paper_only?: boolean}, problem?: string}} */ ({}),
  );
  const isBusy = useRef(false);
  const [turn, setTurn] = useState(0);
  const address = `${path}/notebook?seat=${seat}&round=${round}`;
  useEffect(() => {
    if (isBusy.current || shown.address === address) return;
    isBusy.current = true;
    api(address, { token })
      .then(
        (drawing) =>
          setShown({
            address,
            seat,
            drawing: { ...drawing, paper_only: drawing.paper_only || drawing.layer?.paper },
          }),
        async (error) => {
          // With no address it is asked for again.
          setShown({ address: mayPass(error) ? undefined : address, problem: explain(error) });
          await pauseAfterFailure();
        },
      )
      .then(() => pause(GAP_MS))
      .then(() => {
        isBusy.current = false;
        setTurn(turn + 1);
      });
  }, [address, turn]);
  return html`<section class="replay-notebook" aria-label=${t("replay-notebook-of", { name })}>
    <${Owner} ...${owner} />
    ${shown.problem && html`<p class="note problem" role="alert">${shown.problem}</p>`}
    <div>${shown.seat === seat && html`<${NotebookDrawing} key=${seat} drawing=${shown.drawing} />`}</div>
    ${shown.drawing?.paper_only && html`<p class="replay-by-hand small muted">${t("replay-on-paper")}</p>`}
  </section>`;
}
