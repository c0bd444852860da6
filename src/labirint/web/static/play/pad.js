// Buttons and keys for every step. Each comes out as the words that a player could have typed.

import { hasWords, t } from "../app/words.js";
import { partOf } from "../games/parts.js";
import { TRAITS } from "../games/traits.js";
import { Button } from "../ui/button.js";
import { classes, html, useRef, useState } from "../ui/html.js";
import { toastError } from "../ui/toast.js";
import { runWords, useRunningPresses } from "./gestures.js";
import { useKeys, WAYS } from "./keys.js";
import { ThingsDialog } from "./things.js";

/** @typedef {import("../server/answers.js").PadKey} PadKey */
/** A step being put together: the key that waits for its direction, and the ways of those that are aimed. */
/** @typedef {{aiming?: PadKey, ways?: Record<string, string>}} Aim */

const SPARED = "none";

/** @param {PadKey[]} actions @param {Aim} aim */
function attackWords(actions, { ways = {} }) {
  return actions
    .filter(({ name }) => ways[name])
    .map(({ name }) =>
      ways[name] === SPARED
        ? t(`pad-say-no-${name}`)
        : t(`pad-say-${name}`, { way: t(`pad-say-${ways[name]}`) }),
    );
}

/** @param {{actions: PadKey[], aim: Aim, onAim: (aim: Aim) => void}} props */
function Prompt({ actions, aim, onAim }) {
  const [attack, aiming] = [attackWords(actions, aim).join(", "), aim.aiming?.name ?? ""];
  const text = aiming ? t(`pad-aim-${aiming}`) : attack && t("pad-aim-move", { attack });
  const spare = () => onAim({ ways: { ...aim.ways, [aiming]: SPARED } });
  return html`<div role="status">
    ${
      text &&
      html`<div class="pad-prompt">
        <span class="grow">${text}</span>
        ${hasWords(`pad-no-${aiming}`) && html`<${Button} onClick=${spare}>${t(`pad-no-${aiming}`)}<//>`}
        <${Button} kind="quiet" icon="close" label=${t("page-cancel")} onClick=${() => onAim({})} />
      </div>`
    }
  </div>`;
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {import("../server/answers.js").SeatReport} [props.report] the last, if the next step follows straight on it
 * @param {import("../games/parts.js").Carried[]} props.kit
 * @param {boolean} props.planning whether steps are written down rather than taken
 * @param {(planning: boolean) => void} props.onPlanning
 * @param {(text: string, held: boolean) => void} props.onStep
 * @param {() => Promise<void>} [props.onUntried] walks to the nearest untried side, where that can be done
 * @param {{erase: () => void, send: () => void}} [props.written] what can be done with the order in the box, if there is one
 */
export function Pad({ game, report, kit, planning, onPlanning, onStep, onUntried, written }) {
  const actions = TRAITS[game].pad;
  const [asking, setAsking] = useState(/** @type {PadKey | null} */ (null));
  // Keys can come faster than the page is drawn, so the aim is read from a ref.
  const aim = useRef(/** @type {Aim} */ ({}));
  const repeatable = useRef(false);
  const [, redraw] = useState({});
  const setAim = (/** @type {Aim} */ next) => {
    aim.current = next;
    redraw({});
  };
  const lacks = (/** @type {string} */ thing) =>
    Boolean(report) && kit.some(({ name, amount }) => name === thing && !amount);
  const walls = report && !aim.current.aiming ? partOf(game, "play").wallsOf(report) : "";
  const invited = report?.events.map(({ type }) => partOf(game, "play").invites[type]);

  const take = (/** @type {string} */ text, held = false) => {
    setAim({});
    onStep(text, held);
  };

  /** @param {string} way @param {boolean} held */
  const point = (way, held) => {
    const { aiming, ways } = aim.current;
    if (held && !repeatable.current) return;
    repeatable.current = !aiming && !ways;
    const words = t(`pad-say-${way}`);
    if (aiming?.asks === "way") take(t(`pad-say-${aiming.name}`, { way: words }));
    else if (aiming) setAim({ ways: { ...ways, [aiming.name]: way } });
    else take([...attackWords(actions, aim.current), words].join(", "), held);
  };

  /** What is being aimed takes one step, however its arrow is pressed. @param {string} way */
  const run = (way) => {
    const words = !aim.current.aiming && !aim.current.ways && runWords(game, way);
    if (!words) return point(way, false);
    repeatable.current = false;
    take(words);
  };
  const presses = useRunningPresses(run);
  const seekUntried = () => {
    setAim({});
    onUntried?.().catch(toastError);
  };

  /** @param {PadKey} action */
  const act = (action) => {
    const { aiming, ways } = aim.current;
    if (action.asks === "things") setAsking(action);
    else if (!action.asks) take(t(`pad-say-${action.name}`));
    else setAim({ ways, aiming: aiming === action ? undefined : action });
  };

  const disarm = () => {
    setAim({});
    document.getElementById("order")?.blur();
  };

  useKeys(actions, (button, held, shifted) => {
    const action = actions.find(({ name }) => name === button);
    if (shifted) held || run(button);
    else if (WAYS.includes(button)) point(button, held);
    else if (button === "untried" && onUntried) held || seekUntried();
    else if (button === "type") document.getElementById("order")?.focus();
    else if (button === "disarm") disarm();
    else if (button === "send" && written) written.send();
    else if (button === "erase" && written && planning) written.erase();
    else if (button === "plan" && !held) onPlanning(!planning);
    else if (!action || lacks(action.needs)) return false;
    else if (!held) act(action);
    return true;
  });

  /** @param {PadKey} action */
  const isArmed = (action) =>
    ["aim", "way"].includes(action.asks)
      ? aim.current.aiming === action || Boolean(aim.current.ways?.[action.name])
      : undefined;

  return html`<div class="pad-frame">
    <${Prompt} actions=${actions} aim=${aim.current} onAim=${setAim} />
    <div class=${classes("pad", actions.length < 2 && "pad-few")} role="group" aria-label=${t("pad-label")}>
      <div class="pad-actions">
        ${actions.map(
          (action) =>
            html`<${Button} key=${action.name} class=${classes(`pad-${action.name}`, invited?.includes(action.name) && "pad-invited")} icon=${action.icon} pressed=${isArmed(action)}
              disabled=${lacks(action.needs)} onClick=${() => act(action)}>${t(`pad-${action.name}`)}<//>`,
        )}
        <${Button} icon="pencil" pressed=${planning} title=${t("pad-plan-hint")} onClick=${() => onPlanning(!planning)}>
          ${t("pad-plan")}
        <//>
      </div>
      <div class="pad-ways" ...${TRAITS[game].runs && presses}>
        ${WAYS.map(
          (way) =>
            html`<${Button} key=${way} class=${classes(`pad-${way}`, walls.includes(way[0].toUpperCase()) && "pad-walled")}
              icon=${way} data-way=${way} label=${t(`pad-${way}`)}
              onClick=${() => point(way, false)} />`,
        )}
        ${onUntried && html`<${Button} class="pad-untried" icon="magnifier" label=${t("gesture-untried")} onClick=${seekUntried} />`}
        ${
          planning &&
          html`<${Button} kind="quiet" class="pad-erase" icon="backspace" label=${t("pad-erase")} disabled=${!written} onClick=${written?.erase} />`
        }
      </div>
    </div>
    ${asking && html`<${ThingsDialog} action=${asking} kit=${kit} lacks=${lacks} onChoose=${take} onClose=${() => setAsking(null)} />`}
  </div>`;
}
