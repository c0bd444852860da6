import { t } from "../app/words.js";
import { command } from "../referee/organiser.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { describeMoment } from "../ui/time.js";
import { InviteButton } from "./links.js";
import { someNames } from "./status.js";

/** While the company gathers: who has come, when it starts, and the way to call more. @param {{table: import("./live.js").Table}} props */
export function Gathering({ table }) {
  const { game, hostToken } = table;
  if (game.mode === "solo") return null;
  const { pace, starts_at: startsAt } = game;
  const names = game.players.filter(({ left }) => !left).map(({ name }) => name);
  const isAlone = hostToken && game.players.every(({ bot, name }) => bot || name === game.you?.name);
  if (!pace || !startsAt)
    return isAlone && (game.you?.seq ?? 0) <= 1 && html`<${InviteButton} table=${table} />`;
  return html`<div class="gathering stack">
    <p class="small">
      ${names.length > 0 && html`<b>${t("game-gathered", { names: someNames(names) })}</b> `}
      ${t("game-starts-when", { count: pace.start_players, moment: describeMoment(startsAt) })}
    </p>
    <div class="row halves">
      <${InviteButton} table=${table} />
      ${hostToken && html`<${Button} onClick=${() => command(table, "start")}>${t("referee-start")}<//>`}
    </div>
  </div>`;
}
