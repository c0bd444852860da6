import { t } from "../app/words.js";
import { request } from "../server/api.js";
import { Button } from "../ui/button.js";
import { saveFile } from "../ui/files.js";
import { html } from "../ui/html.js";

/** The replay and the record, once nothing is secret. @param {{id: string, game: import("../server/answers.js").GameView}} props */
export function Souvenirs({ id, game }) {
  if (!game.labyrinths.every(({ revealed }) => revealed)) return null;
  const download = async () =>
    saveFile(`labirint-${id}.jsonl`, await (await request(`/api/games/${id}/record`)).blob());
  return html`<div class="row halves">
    <${Button} icon="play" href=${`/g/${id}/replay`}>${t("game-replay")}<//>
    <${Button} icon="download" title=${t("game-record-hint")} onClick=${download}>${t("game-record")}<//>
  </div>`;
}
