import { t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { keepGame, myGame } from "../storage/seats.js";
import { Button } from "../ui/button.js";
import { html, useEffect, useRef } from "../ui/html.js";
import { describeMoment } from "../ui/time.js";
import { toast } from "../ui/toast.js";

needPart("play");

/** @typedef {import("../server/answers.js").Notice} Notice */

/** What a player should learn even if they never open the news. */
const URGENT = [
  "announcement",
  "option",
  "pace",
  "order_entered",
  "relinked",
  "removed",
  "rematch",
  "organiser",
];

/** @param {string} id @param {Notice[]} notices */
export function useUrgentNews(id, notices) {
  const last = notices.at(-1)?.seq;
  // Each tab counts for itself, or one in the background would use up what the one in front should show.
  const shown = useRef(myGame(id)?.noticesSeen ?? 0);
  useEffect(() => {
    const unseen = notices.filter(({ seq }) => seq > shown.current);
    if (!myGame(id) || !last) return;
    for (const notice of unseen.filter(({ type }) => URGENT.includes(type))) toast(notice.text);
    shown.current = Math.max(shown.current, last);
    const noteSeen = () => {
      const mine = myGame(id);
      if (mine && !document.hidden && (mine.noticesSeen ?? 0) < last) keepGame(id, { noticesSeen: last });
    };
    noteSeen();
    document.addEventListener("visibilitychange", noteSeen);
    return () => document.removeEventListener("visibilitychange", noteSeen);
  }, [last]);
}

/** The newest first. @param {{label: string, notices: Notice[]}} props */
function NoticeList({ label, notices }) {
  return html`<ol class="news plain-list" aria-label=${label}>
    ${notices
      .toReversed()
      .map(
        ({ seq, type, at, text }) =>
          html`<li key=${seq} class=${`news-${type}`}><time>${describeMoment(at)}</time>${text}</li>`,
      )}
  </ol>`;
}

/** The table's notices and its open log. The chronicle is folded apart, or it would drown them. @param {{game: string, notices: Notice[], loadEarlier: () => Promise<void>}} props */
export function News({ game, notices, loadEarlier }) {
  if (!notices.length) return null;
  const isDeed = (/** @type {Notice} */ { type }) => type in partOf(game, "play").chronicle;
  const deeds = notices.filter(isDeed);
  return html`${
    deeds.length > 0 &&
    html`<details>
        <summary>${t("game-chronicle")}</summary>
        <${NoticeList} label=${t("game-chronicle")} notices=${deeds} />
      </details>`
  }
    <h2>${t("game-news")}</h2>
    <${NoticeList} label=${t("game-news")} notices=${notices.filter((notice) => !isDeed(notice))} />
    ${notices[0].seq > 1 && html`<${Button} onClick=${loadEarlier}>${t("game-earlier")}<//>`}`;
}
