// Seats that this browser holds and the key does not, since they might be somebody else's.
import { t } from "../app/words.js";
import { titleOf } from "../game/titles.js";
import { ApiError } from "../server/api.js";
import { myGames } from "../storage/seats.js";
import { tie, viewBy } from "../storage/ties.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { gamesOfKey } from "./games.js";

/** @param {string} key */
async function findStrays(key) {
  const own = new Set((await gamesOfKey(key)).games.map(({ id }) => id));
  const others = myGames().filter(({ id }) => !own.has(id));
  const views = await Promise.all(others.map(({ id, token, hostToken }) => viewBy(id, token ?? hostToken)));
  return others.flatMap((held, index) => {
    const game = views[index];
    return game && game.status !== "over" ? [{ held, game }] : [];
  });
}

/** @param {import("./record.js").Props} props */
export function Strays({ personKey, me }) {
  const { value = [], reload } = useLoaded(() => findStrays(personKey), [me]);
  if (!value.length) return null;
  /** @param {import("../storage/seats.js").MyGame} held */
  const claim = async ({ id, token, hostToken }) => {
    const seats = [token, hostToken].flatMap((one) => (one ? [{ id, token: one }] : []));
    const [refusal] = await tie(personKey, seats);
    reload();
    if (refusal) throw new ApiError(409, refusal);
  };
  return html`<section class="card stack" aria-label=${t("me-strays")}>
    <h2>${t("me-strays")}</h2>
    <p>${t("me-strays-hint")}</p>
    <ul class="plain-list my-list">
      ${value.map(
        ({ held, game }) => html`<li key=${held.id}>
          <span class="grow">${[titleOf(game), game.you?.name].filter(Boolean).join(" · ")}</span>
          <${Button} onClick=${() => claim(held)}>${t("me-strays-claim")}<//>
        </li>`,
      )}
    </ul>
  </section>`;
}
