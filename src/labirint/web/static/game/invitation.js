// What someone with only the link sees.

import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { RulesButton } from "../rules/rules.js";
import { myGame, watchGames } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { Form } from "../ui/fields.js";
import { html, useLayoutEffect, useState } from "../ui/html.js";
import { OtherDay } from "./daily.js";
import { Facts } from "./facts.js";
import { mayHaveJoined, takeSeat } from "./joining.js";
import { myName, NameField } from "./making.js";
import { Players, Results } from "./players.js";
import { Sketch } from "./sketch.js";
import { Souvenirs } from "./souvenirs.js";
import { JoinInTelegram } from "./telegram.js";
import { kindOf, titleOf } from "./titles.js";

/** @param {{id: string, game: import("../server/answers.js").GameView, onJoined: () => void}} props */
export function Invitation({ id, game, onJoined }) {
  const [name, setName] = useState(myName);
  useTitle(titleOf(game));
  // Another tab may take the seat.
  useLayoutEffect(() => {
    const stop = watchGames(() => {
      if (!myGame(id)?.token) return;
      stop();
      onJoined();
    });
    return stop;
  }, [id]);
  const join = () => takeSeat(id, name).then(onJoined);
  return html`<div class="page narrow">
    <section class="card stack">
      <div class="invitation-head">
        <div class="stack heading">
          <h1>${titleOf(game)}</h1>
          ${game.title && html`<p class="muted">${kindOf(game)}</p>`}
        </div>
        <${Sketch} game=${game.game} />
      </div>
      ${
        game.joinable || mayHaveJoined(id)
          ? html`<p>${t(`game-pitch-${game.mode}`, { game: game.game })}</p>
            <${Form} onSubmit=${join}>
              <${NameField} value=${name} onChange=${setName} />
              <div class="row">
                <${Button} kind="primary" class="grow" type="submit">${t("game-join")}<//>
                <${RulesButton} game=${game.game} />
              </div>
            <//>
            <${JoinInTelegram} id=${id} />`
          : html`<p class="note">${game.verdict_text || t("game-no-seats")}</p>`
      }
      <${Souvenirs} id=${id} game=${game} />
      ${game.mode === "daily" && html`<${OtherDay} id=${id} />`}
      ${game.status !== "over" && game.player_count > 0 && html`<p class="small muted">${t("game-have-seat")}</p>`}
    </section>
    ${
      game.player_count > 0 &&
      html`<section class="card stack">
        <h2>${t("game-players")}</h2>
        <${Results} game=${game} /><${Players} game=${game} />
      </section>`
    }
    <section class="card stack"><h2>${t("game-about")}</h2><${Facts} game=${game} /></section>
  </div>`;
}
