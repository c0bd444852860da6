// Buttons and keys for every step. Each comes out as the words that a player could have typed.

import { t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html, useRef, useState } from "../ui/html.js";
import { DropDialog } from "./drop.js";
import { useKeys } from "./keys.js";

const WAYS = ["north", "west", "south", "east"];

/** Each game's buttons, with their icons. @type {Record<string, Record<string, string>>} */
const ACTIONS = {
  ring: { shoot: "arrow", axe: "axe", throw: "volcano", wait: "clock", drop: "download" },
  treasure: { bomb: "bomb" },
};

/** A step being put together: the weapon that waits for its direction, and those already aimed. */
/** @typedef {{aiming?: string, shoot?: string, axe?: string}} Aim */

/** @param {Aim} aim */
function attackWords({ shoot, axe }) {
  const blow = axe === "none" ? t("pad-say-no-axe") : axe && t("pad-say-axe", { way: t(`pad-say-${axe}`) });
  return [shoot && t("pad-say-shoot", { way: t(`pad-say-${shoot}`) }), blow].filter(Boolean);
}

/** @param {{aim: Aim, onAim: (aim: Aim) => void}} props */
function Prompt({ aim, onAim }) {
  const attack = attackWords(aim).join(", ");
  const text = aim.aiming ? t(`pad-aim-${aim.aiming}`) : attack && t("pad-aim-move", { attack });
  const spare = () => onAim({ shoot: aim.shoot, axe: "none" });
  return html`<div role="status">
    ${
      text &&
      html`<div class="pad-prompt">
        <span class="grow">${text}</span>
        ${aim.aiming === "axe" && html`<${Button} onClick=${spare}>${t("pad-no-axe")}<//>`}
        <${Button} kind="quiet" icon="close" label=${t("page-cancel")} onClick=${() => onAim({})} />
      </div>`
    }
  </div>`;
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {import("../game/types.js").Report} [props.report] the last, if the next step follows straight on it
 * @param {boolean} props.planning whether steps are written down rather than taken
 * @param {(planning: boolean) => void} props.onPlanning
 * @param {(text: string, held: boolean) => void} props.onStep
 * @param {{erase: () => void, send: () => void}} [props.written] what can be done with the order in the box, if there is one
 */
export function Pad({ game, report, planning, onPlanning, onStep, written }) {
  const kit = report?.kit;
  const actions = ACTIONS[game];
  const [dropping, setDropping] = useState(false);
  // Keys can come faster than the page is drawn, so the aim is read from a ref.
  const aim = useRef(/** @type {Aim} */ ({}));
  const repeatable = useRef(false);
  const [, redraw] = useState({});
  const setAim = (/** @type {Aim} */ next) => {
    aim.current = next;
    redraw({});
  };
  /** @type {Record<string, unknown>} */
  const lacking = kit ? { shoot: !kit.arrows, axe: !kit.axe, throw: !kit.ring } : {};

  const walls = aim.current.aiming ? "" : (report?.events.at(-1)?.walls ?? "");

  const take = (/** @type {string} */ text, held = false) => {
    setAim({});
    onStep(text, held);
  };

  /** @param {string} way @param {boolean} held */
  const point = (way, held) => {
    const { aiming, ...aimed } = aim.current;
    if (held && !repeatable.current) return;
    repeatable.current = !Object.keys(aim.current).length;
    const words = t(`pad-say-${way}`);
    if (aiming === "bomb") take(t("pad-say-bomb", { way: words }));
    else if (aiming) setAim({ ...aimed, [aiming]: way });
    else take([...attackWords(aimed), words].join(", "), held);
  };

  /** @param {string} action */
  const act = (action) => {
    const { aiming, ...aimed } = aim.current;
    if (action === "drop") setDropping(true);
    else if (action === "wait" || action === "throw") take(t(`pad-say-${action}`));
    else setAim(aiming === action ? aimed : { ...aimed, aiming: action });
  };

  const disarm = () => {
    setAim({});
    document.getElementById("order")?.blur();
  };

  useKeys((button, held) => {
    if (WAYS.includes(button)) point(button, held);
    else if (button === "type") document.getElementById("order")?.focus();
    else if (button === "disarm") disarm();
    else if (button === "send" && written) written.send();
    else if (button === "erase" && written && planning) written.erase();
    else if (button === "plan" && !held) onPlanning(!planning);
    else if (!(button in actions) || lacking[button]) return false;
    else if (!held) act(button);
    return true;
  });

  /** @param {string} action */
  const isArmed = (action) =>
    ["shoot", "axe", "bomb"].includes(action)
      ? aim.current.aiming === action || action in aim.current
      : undefined;

  return html`<div class="pad-frame">
    <${Prompt} aim=${aim.current} onAim=${setAim} />
    <div class=${`pad pad-${game}`} role="group" aria-label=${t("pad-label")}>
      <div class="pad-actions">
        ${Object.entries(actions).map(
          ([action, icon]) =>
            html`<${Button} key=${action} class=${`pad-${action}`} icon=${icon} pressed=${isArmed(action)} disabled=${lacking[action]}
              onClick=${() => act(action)}>${t(`pad-${action}`)}<//>`,
        )}
        <${Button} icon="pencil" pressed=${planning} title=${t("pad-plan-hint")} onClick=${() => onPlanning(!planning)}>
          ${t("pad-plan")}
        <//>
      </div>
      <div class="pad-ways">
        ${WAYS.map(
          (way) =>
            html`<${Button} key=${way} class=${classes(`pad-${way}`, walls.includes(way[0].toUpperCase()) && "pad-walled")}
              icon=${way} label=${t(`pad-${way}`)}
              onClick=${() => point(way, false)} />`,
        )}
        ${
          planning &&
          html`<${Button} kind="quiet" class="pad-erase" icon="backspace" label=${t("pad-erase")} disabled=${!written} onClick=${written?.erase} />`
        }
      </div>
    </div>
    ${dropping && html`<${DropDialog} kit=${kit} onDrop=${take} onClose=${() => setDropping(false)} />`}
  </div>`;
}
