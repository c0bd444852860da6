// Telling a player who is looking elsewhere that it is their turn.

import { t } from "../app/words.js";
import { recall, remember, watch } from "../storage/storage.js";
import { Switch } from "../ui/fields.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/html.js";
import { toast } from "../ui/toast.js";

/** Browsers withhold notifications over plain HTTP. */
const canNotify = () => window.isSecureContext && "Notification" in window;
/** @returns {boolean} */
const isWanted = () => canNotify() && Notification.permission === "granted" && recall("notify", false);

/** @param {string} title @param {NotificationOptions} options */
async function notify(title, options) {
  try {
    new Notification(title, options).onclick = () => window.focus();
  } catch {
    // Android shows only the notifications of a service worker.
    const worker = await navigator.serviceWorker.getRegistration("/static/play/");
    await worker?.showNotification(title, { ...options, data: location.href });
  }
}

/** One notification for all that happens until the player looks again. @param {string} id @param {string} news @param {string} game */
export function useNotification(id, news, game) {
  const told = useRef(false);
  useLayoutEffect(() => {
    const looked = () => {
      told.current = false;
    };
    window.addEventListener("focus", looked);
    return () => window.removeEventListener("focus", looked);
  }, []);
  useLayoutEffect(() => {
    if (!news || told.current || document.hasFocus() || !isWanted()) return;
    told.current = true;
    notify(news, { body: game, tag: id });
  }, [news]);
}

export function NotifySwitch() {
  const [wanted, setWanted] = useState(isWanted);
  useLayoutEffect(() => watch("notify", () => setWanted(isWanted())), []);
  /** @param {boolean} on */
  const change = async (on) => {
    setWanted(on);
    const granted = on && (await Notification.requestPermission()) === "granted";
    if (on && !granted) toast(t("turn-notify-refused"), { problem: true });
    if (granted) await navigator.serviceWorker?.register("/static/play/notifier.js");
    remember("notify", granted);
    setWanted(granted);
  };
  return html`<${Switch} label=${t("turn-notify")} hint=${t(canNotify() ? "turn-notify-hint" : "turn-notify-withheld")}
    checked=${wanted} disabled=${!canNotify()} onChange=${change} />`;
}
