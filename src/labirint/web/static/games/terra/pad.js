// A turn by buttons. Shots and grenades gather in the order box, and the movement sends them.
import { t } from "../../app/words.js";
import { useKeys } from "../../play/keys.js";
import { Button } from "../../ui/button.js";
import { html, useRef, useState } from "../../ui/html.js";
import { TRAITS } from "../traits.js";

/** @typedef {import("../../server/answers.js").PadKey} PadKey */

const WAYS = ["north", "west", "south", "east"];
const CONDITIONS = ["find", "passed", "wall"];
const IF = "if";

/** @param {{asking: string, onCondition: (name: string) => void, onCancel: () => void}} props */
function Prompt({ asking, onCondition, onCancel }) {
  const conditions = CONDITIONS.map(
    (name) => html`<${Button} class="grow" onClick=${() => onCondition(name)}>${t(`terra-if-${name}`)}<//>`,
  );
  return html`<div class="pad-prompt">
    ${asking === IF ? conditions : html`<span class="grow">${t(`pad-aim-${asking}`)}</span>`}
    <${Button} kind="quiet" icon="close" label=${t("page-cancel")} onClick=${onCancel} />
  </div>`;
}

/** @param {import("../parts.js").PadProps} props */
export function Pad({ table: { game }, orders }) {
  const keys = TRAITS[game.game].pad;
  const { kit, outside } = game.players[game.you?.seat ?? 0];
  // Keys can come faster than the page is drawn, so this is read from a ref.
  const hand = useRef({ asking: "", isPlanning: false });
  const [, redraw] = useState({});
  /** @param {Partial<typeof hand.current>} changes */
  const hold = (changes) => {
    hand.current = { ...hand.current, asking: "", ...changes };
    redraw({});
  };
  const { text, route } = orders.draft;
  const isWritten = Boolean(text) && !route;

  /** @param {string} words */
  const write = (words) => {
    orders.propose("");
    orders.writeStep(words);
    hold({});
  };
  /** @param {string} words */
  const move = (words) => {
    if (hand.current.isPlanning) return write(words);
    if (!isWritten) return orders.takeStep(words, false);
    write(words);
    orders.sendDraft();
  };
  /** @param {string} way */
  const point = (way) => {
    const [{ asking }, words] = [hand.current, t(`pad-say-${way}`)];
    if (asking && asking !== IF) write(t(`pad-say-${asking}`, { way: words }));
    else move(words);
  };
  /** @param {string} name */
  const ask = (name) => hold({ asking: hand.current.asking === name ? "" : name });
  /** @param {PadKey} key */
  const press = ({ name, asks }) => {
    const words = () => t(`pad-say-${name}`);
    if (asks) ask(name);
    else if (name === "wait") orders.takeStep(words(), false);
    else move(words());
  };
  const plan = () => hold({ isPlanning: !hand.current.isPlanning });
  // A turn that is written out may pick up what it needs on the way.
  const lacks = (/** @type {PadKey} */ { needs }) =>
    kit?.[needs] === 0 && !(hand.current.isPlanning && isWritten);

  useKeys(keys, (button, held) => {
    const key = keys.find(({ name }) => name === button);
    const actions = /** @type {Record<string, unknown>} */ ({
      ...Object.fromEntries(WAYS.map((way) => [way, () => point(way)])),
      type: () => document.getElementById("order")?.focus(),
      disarm: () => hold({}),
      send: text && (() => orders.sendDraft()),
      erase: text && orders.eraseStep,
      plan,
    });
    const action = key ? !lacks(key) && (() => press(key)) : actions[button];
    if (typeof action !== "function") return false;
    if (!held) action();
    return true;
  });

  const { asking, isPlanning } = hand.current;
  const advice =
    outside && !isWritten
      ? "terra-step-back"
      : game.you?.may_name === "new_cell" && !text && "terra-new-cell";
  return html`<div class="pad-frame terra-pad">
    <div role="status">
      ${asking && html`<${Prompt} asking=${asking} onCondition=${(/** @type {string} */ name) => write(t(`terra-say-if-${name}`))} onCancel=${() => hold({})} />`}
      ${advice && html`<p class="terra-advice">${t(advice, { side: outside ?? "" })}</p>`}
    </div>
    <div class="pad" role="group" aria-label=${t("pad-label")}>
      <div class="pad-actions">
        ${keys.map(
          (
            key,
          ) => html`<${Button} key=${key.name} class=${`pad-${key.name}`} icon=${key.icon} disabled=${lacks(key)}
            pressed=${key.asks ? asking === key.name : undefined} onClick=${() => press(key)}>${t(`pad-${key.name}`)}<//>`,
        )}
        <${Button} class="pad-plan" icon="pencil" pressed=${isPlanning} title=${t("terra-plan-hint")} onClick=${plan}>${t("pad-plan")}<//>
        <${Button} icon="help" pressed=${asking === IF} disabled=${!(isPlanning && isWritten)} title=${t("terra-if-hint")}
          onClick=${() => ask(IF)}>${t("terra-if")}<//>
      </div>
      <div class="pad-ways">
        ${WAYS.map((way) => html`<${Button} key=${way} class=${`pad-${way}`} icon=${way} label=${t(`pad-${way}`)} onClick=${() => point(way)} />`)}
        ${isWritten && html`<${Button} kind="quiet" class="pad-erase" icon="backspace" label=${t("pad-erase")} onClick=${orders.eraseStep} />`}
      </div>
    </div>
  </div>`;
}
