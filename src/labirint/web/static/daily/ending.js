// What a walker of the daily labyrinth sees on finishing.

import { t } from "../app/words.js";
import { OtherDay } from "../game/daily.js";
import { titleOf } from "../game/titles.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useRef, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { toast } from "../ui/toast.js";
import { NextOne, useDays } from "./days.js";

/** @typedef {import("../server/answers.js").Result} Result */

/** The moves are in the public table anyway. The par is not, so only the side of it is told. @param {Result} result @param {number | null} [par] */
function describeResult({ place, moves }, par) {
  if (!place) return t("daily-share-lost");
  return t("daily-share-out", {
    moves,
    against: moves === par ? "level" : par && moves < par ? "under" : "over",
  });
}

/** Over plain HTTP there is no clipboard API, so the text is shown to be copied from. @param {{text: string}} props */
function CopyResult({ text }) {
  const [isShown, setShown] = useState(false);
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const copy = async () => {
    box.current?.select();
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (written || (isShown && document.execCommand("copy"))) toast(t("page-copied"));
    else if (isShown) toast(t("page-copy-by-hand"));
    else setShown(true);
  };
  const button = html`<${Button} kind="primary" icon="copy" onClick=${copy}>${t("daily-copy")}<//>`;
  return html`${button}${
    isShown &&
    html`<${Dialog} title=${t("daily-copy-label")} onClose=${() => setShown(false)}>
      <textarea readonly rows="5" ref=${box} aria-label=${t("daily-copy-label")} value=${text} />${button}
    <//>`
  }`;
}

/** @param {{table: import("../game/live.js").Table, result: Result, par?: number | null}} props */
export function DailyEnding({ table: { id, game }, result, par }) {
  const { value: days } = useDays();
  const { value: site } = useLoaded(() => api("/api/site"), []);
  const isToday = days?.days[0].race === id;
  const streak =
    isToday && days.streak > 0 && result.place && `🔥 ${t("daily-streak", { count: days.streak })}`;
  const final = game.status === "over" ? "yes" : "no";
  const standing =
    result.place && t("daily-standing", { place: result.place, players: game.player_count, final });
  const lines = [
    titleOf(game),
    describeResult(result, par),
    streak,
    `${site?.address ?? location.origin}/daily`,
  ];
  return html`${result.place && html`<p class="daily-standing">${[standing, streak].filter(Boolean).join(" · ")}</p>`}
    <div class="row daily-onward">
      <${CopyResult} text=${lines.filter(Boolean).join("\n")} />
      ${isToday || !days ? html`<${Button} href="/daily">${t("daily-all")}<//>` : html`<${OtherDay} id=${id} />`}
    </div>
    ${isToday && html`<${NextOne} at=${days.next_at} />`}`;
}
