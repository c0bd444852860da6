// What a player sees of their rivals without leaving the map.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { html, useEffect, useState } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

/** @typedef {import("../server/answers.js").GameView} Game */

const LINES_AT_ONCE = 2;
const LINES_STAY_MS = 4500;

/** The best run that has ended, in a duel or a race. @param {{game: Game}} props */
export function ScoreToBeat({ game }) {
  const best = game.results?.find(({ place }) => place === 1);
  if (!best) return null;
  return html`<p class="to-beat">
    <${Icon} name="cup" /><b>${t("game-to-beat", { moves: best.moves })}</b><bdi>${best.name}</bdi>
  </p>`;
}

/** What the others have just done, for a moment, over the map. @param {{game: Game, notices: import("../server/answers.js").Notice[]}} props */
export function Chronicle({ game, notices }) {
  const icons = partOf(game.game, "play").chronicle;
  const [faded, setFaded] = useState(game.notice_count);
  const lines = notices
    .filter(({ seq, type, name }) => seq > faded && type in icons && name !== game.you?.name)
    .slice(-LINES_AT_ONCE);
  const newest = lines.at(-1)?.seq ?? 0;
  useEffect(() => {
    if (!newest) return;
    const timer = setTimeout(() => setFaded(newest), LINES_STAY_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  return html`<div class="chronicle" aria-live="polite">
    ${lines.map(
      ({ seq, type, text }) =>
        html`<p key=${seq}><${Icon} name=${icons[type]} class=${`ink-${icons[type]}`} />${text}</p>`,
    )}
  </div>`;
}
