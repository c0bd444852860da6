// The messages, the reactions and the box to write in.

import { needStyles } from "../app/assets.js";
import { needWords, t } from "../app/words.js";
import { Button } from "../ui/button.js";
import { classes, html, useEffect, useLayoutEffect, useRef } from "../ui/html.js";
import { describeMoment } from "../ui/time.js";
import { Reaction, Words } from "./reactions.js";
import { TalkSwitches } from "./switches.js";

needWords("talk");
needStyles("talk/talk.css");

/** @typedef {import("./conversation.js").Conversation} Conversation */

/** One who has scrolled further up than this is reading, and is left there. */
const NEAR_THE_END_PX = 60;

/** @param {{talk: Conversation, message: import("./heard.js").Message}} props */
function Said({ talk, message: { name, own, text, reaction, at } }) {
  return html`<li class=${classes("said", own && "said-own", reaction && "said-reaction")}>
    <small><bdi>${name}</bdi> <time>${describeMoment(at)}</time></small>
    <p dir="auto"><${Words} text=${text} reaction=${reaction} rules=${talk.rules} /></p>
  </li>`;
}

/** @param {{talk: Conversation, id: string, letter: import("./conversation.js").Letter}} props */
function Unconfirmed({ talk, id, letter: { text, seq, problem } }) {
  return html`<li class=${classes("said", "said-own", !seq && "said-waiting", problem && "said-refused")}>
    ${!seq && html`<small>${problem ? t("talk-not-sent", { reason: problem }) : t("talk-waiting")}</small>`}
    <p dir="auto"><${Words} text=${text} rules=${talk.rules} /></p>
    ${
      problem &&
      html`<div class="row end">
        ${talk.rules.may_write && html`<${Button} kind="quiet" icon="pencil" label=${t("talk-edit")} onClick=${() => talk.takeBack(id, text)} />`}
        <${Button} kind="quiet" icon="trash" label=${t("talk-discard")} onClick=${() => talk.discard(id)} />
      </div>`
    }
  </li>`;
}

/** @param {{talk: Conversation}} props */
function Transcript({ talk }) {
  const { messages, letters } = talk;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const follows = useRef(true);
  const noteScroll = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget: list }) => {
    follows.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX;
  };
  const toEnd = () => box.current?.scrollTo(0, box.current.scrollHeight);
  // A dialog has no size until it has opened, and shrinks for a phone's keyboard.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => follows.current && toEnd());
    sizes.observe(/** @type {HTMLElement} */ (box.current));
    return () => sizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (follows.current || letters.length) toEnd();
  }, [messages.at(-1)?.seq, letters.length, letters.at(-1)?.item.problem]);
  useEffect(() => {
    const read = () => document.hidden || talk.markRead();
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  });
  return html`<div class="transcript" ref=${box} onScroll=${noteScroll} tabindex="0" role="group" aria-label=${t("talk-messages")}>
    ${!messages.length && !letters.length && html`<p class="muted small">${t("talk-nothing-yet")}</p>`}
    <ol class="plain-list" aria-live="polite">
      ${messages.map((message) => html`<${Said} key=${message.seq} talk=${talk} message=${message} />`)}
      ${letters.map(({ id, item }) => html`<${Unconfirmed} key=${id} talk=${talk} id=${id} letter=${item} />`)}
    </ol>
  </div>`;
}

/** @param {{talk: Conversation, onReacted?: () => void}} props */
export function Talk({ talk, onReacted }) {
  const { rules, draft } = talk;
  /** @param {Event} event */
  const send = (event) => {
    event.preventDefault();
    if (draft.trim()) talk.say(draft.trim());
    talk.setDraft("");
  };
  /** @param {string} sign */
  const react = (sign) => {
    talk.say(sign);
    onReacted?.();
  };
  return html`<div class="talk">
    <${Transcript} talk=${talk} />
    <div class="reactions">
      ${rules.reactions.map(
        ({ name, sign, title }) =>
          html`<${Button} key=${name} kind="quiet" label=${title} onClick=${() => react(sign)}><${Reaction} name=${name} sign=${sign} /><//>`,
      )}
    </div>
    ${
      rules.may_write
        ? html`<form class="row tight" onSubmit=${send}>
            <input type="text" class="grow" value=${draft} maxlength=${rules.max_length} autocomplete="off" enterkeyhint="send"
              aria-label=${t("talk-message")} placeholder=${t("talk-message")}
              onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => talk.setDraft(event.currentTarget.value)} />
            <${Button} kind="primary" type="submit" icon="send" label=${t("talk-send")} />
          </form>`
        : html`<p class="note small">${rules.note_text}</p>`
    }
    <${TalkSwitches} talk=${talk} />
  </div>`;
}
