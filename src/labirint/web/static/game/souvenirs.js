import { request } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { saveFile } from "../kit/files.js";
import { html } from "../kit/ui.js";
import { t } from "../kit/words.js";

/** The replay and the record, once nothing is secret. @param {{id: string, game: import("./types.js").Game}} props */
export function Souvenirs({ id, game }) {
  if (!game.labyrinths.every(({ revealed }) => revealed)) return null;
  const download = async () =>
    saveFile(`labirint-${id}.jsonl`, await (await request(`/api/games/${id}/record`)).blob());
  return html`<div class="row halves">
    <${Button} icon="play" href=${`/g/${id}/replay`}>${t("game-replay")}<//>
    <${Button} icon="download" title=${t("game-record-hint")} onClick=${download}>${t("game-record")}<//>
  </div>`;
}
