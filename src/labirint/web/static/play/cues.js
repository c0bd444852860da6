// Short sounds and vibration for what happens to the player. The sounds are made here, from plain tones.

import { t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { recall, remember, useWatched } from "../storage/storage.js";
import { Switch } from "../ui/fields.js";
import { html, useEffect, useRef } from "../ui/html.js";
import { wantsCalm } from "../ui/motion.js";

/** `notes` are in hertz, `length` is each one's in seconds, and `buzz` a pattern of vibration in milliseconds. */
const CUES = {
  step: { wave: "sine", notes: [330], length: 0.04, volume: 0.05, buzz: [6] },
  wall: { wave: "triangle", notes: [120], length: 0.1, volume: 0.25, buzz: [30] },
  find: { wave: "sine", notes: [660, 880, 1320], length: 0.08, volume: 0.1, buzz: [15, 40, 15] },
  death: { wave: "triangle", notes: [294, 220, 147], length: 0.16, volume: 0.2, buzz: [120, 50, 200] },
  turn: { wave: "sine", notes: [587, 784], length: 0.14, volume: 0.1, buzz: [50, 70, 50] },
};
/** @typedef {keyof typeof CUES} Cue */

/** Reports that come closer together than this are one fast walk. */
const FAST_WALK_MS = 160;
/** Whoever gave an order so lately needs no call to the next. */
const WAITED_MS = 3000;
const SILENCE = 0.001;

/** @returns {boolean} */
const isOn = () => recall("cues", !wantsCalm());

/** A browser allows neither sound nor vibration until the page has been touched. @type {AudioContext | undefined} */
let audio;
function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {Cue} cue */
function play(cue) {
  if (!audio || !isOn()) return;
  const { wave, notes, length, volume, buzz } = CUES[cue];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave), frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENCE, start + 2 * length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * length);
  }
  if (!wantsCalm() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
}

/** @param {import("../server/answers.js").GameView} game @param {import("../server/answers.js").SeatReport[]} reports */
export function useCues(game, reports) {
  const seq = reports.at(-1)?.seq ?? 0;
  const heard = useRef({ seq, at: 0 });
  const awaited = useRef({ isAwaited: game.awaits_you, since: Date.now() });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const fresh = reports.filter((report) => report.seq > heard.current.seq);
    if (!fresh.length) return;
    const isFast = fresh.length > 1 || Date.now() - heard.current.at < FAST_WALK_MS;
    heard.current = { seq, at: Date.now() };
    const events = fresh.flatMap((report) => report.events);
    const [cue] =
      partOf(game.game, "play").cues.find(([, types]) => events.some(({ type }) => types.includes(type))) ??
      [];
    if (cue && !document.hidden && !(isFast && cue === "step")) play(cue);
  }, [seq]);
  useEffect(() => {
    const { isAwaited, since } = awaited.current;
    if (game.awaits_you && !isAwaited && Date.now() - since > WAITED_MS) play("turn");
    awaited.current = { isAwaited: game.awaits_you, since: Date.now() };
  }, [game.awaits_you]);
}

export function CuesSwitch() {
  useWatched("cues");
  /** @param {boolean} on */
  const change = (on) => {
    remember("cues", on);
    wake();
    play("find");
  };
  return html`<${Switch} label=${t("turn-cues")} checked=${isOn()} onChange=${change} />`;
}
