// One reader's side of the talk: what they have read, whom they hide, and what they have said that has yet to arrive.
// All of it is in the browser's storage, so tabs agree and a reload loses nothing.
import { explain, mayPass, newKey, pauseAfterFailure, request } from "../server/api.js";
import { forget, Pile, recall, remember, revise, useWatched, watch } from "../storage/storage.js";
import { useEffect, useMemo } from "../ui/html.js";

/**
 * @typedef {import("./heard.js").Message} Message
 * @typedef {{key: string, text: string, seq?: number, problem?: string}} Letter it has a `seq` once the server has it
 * @typedef {object} Place
 * @property {string} path the game's or the room's route
 * @property {string} token
 * @property {string} [hostToken]
 * @property {number | null} seat the reader's; null for an organiser who has none
 * @property {{seat: number, name: string}[]} people
 * @property {import("./heard.js").Heard} [heard]
 * @typedef {NonNullable<ReturnType<typeof useConversation>>} Conversation
 */

/** Any tab may send any letter, since its key speaks once. @param {Pile<Letter>} pile @param {string} path @param {string} token */
function keepSending(pile, path, token) {
  let wanted = true;
  let busy = false;
  const next = () => pile.entries().find(({ item }) => !(item.seq || item.problem));
  /** @param {string} id @param {Letter} letter */
  const settle = (id, letter) => next()?.id === id && pile.put(id, letter);
  const drain = async () => {
    if (busy) return;
    busy = true;
    for (let entry = next(); entry && wanted; entry = next()) {
      const { id, item } = entry;
      try {
        const answer = await request(`${path}/messages`, { token, body: { text: item.text, key: item.key } });
        const said = await answer.json().catch(() => null);
        if (said) settle(id, { ...item, seq: said.seq });
      } catch (error) {
        if (mayPass(error)) await pauseAfterFailure();
        else settle(id, { ...item, problem: explain(error) });
      }
    }
    busy = false;
  };
  const stopWatching = watch(pile.name, drain);
  drain();
  return () => {
    wanted = false;
    stopWatching();
  };
}

/** Null until the talk has been heard. @param {Place} place */
export function useConversation(place) {
  const { path, token, seat, heard } = place;
  const name = `talk.${path.split("/").at(-1)}.${seat}`;
  const [seenName, hiddenName, draftName] = [`${name}/seen`, `${name}/hidden`, `${name}/draft`];
  const pile = useMemo(() => /** @type {Pile<Letter>} */ (new Pile(`${name}/letters`)), [name]);
  const last = heard?.messages.at(-1)?.seq ?? 0;
  const isShown = (/** @type {Letter} */ { seq }) => seq !== undefined && seq <= last;
  useWatched(name);
  useEffect(() => heard && keepSending(pile, path, token), [pile, token, Boolean(heard)]);
  useEffect(() => {
    for (const { id, item } of pile.entries()) if (isShown(item)) pile.remove(id);
  });
  if (!heard) return null;

  const hidden = recall(hiddenName, /** @type {(number | null)[]} */ ([]));
  const seen = recall(seenName, 0);
  const messages = heard.messages.filter((message) => !hidden.includes(message.seat));
  const draft = recall(draftName, "");
  const setDraft = (/** @type {string} */ text) => (text ? remember(draftName, text) : forget(draftName));
  return {
    ...place,
    rules: heard.rules,
    everything: heard.messages,
    messages,
    unread: messages.filter(({ seq, own }) => seq > seen && !own),
    letters: pile.entries().filter(({ item }) => !isShown(item)),
    hidden,
    draft,
    setDraft,
    /** A reaction is its sign. @param {string} text */
    say: (text) => void pile.add({ key: newKey(), text }),
    /** A refused letter goes back into the box. @param {string} id @param {string} text */
    takeBack(id, text) {
      setDraft([draft, text].filter(Boolean).join(" "));
      pile.remove(id);
    },
    discard: (/** @type {string} */ id) => pile.remove(id),
    markRead() {
      if (last > recall(seenName, 0)) remember(seenName, last);
    },
    /** @param {number | null} speaker @param {boolean} isHidden */
    hide(speaker, isHidden) {
      revise(hiddenName, hidden, (now) => [
        ...now.filter((one) => one !== speaker),
        ...(isHidden ? [speaker] : []),
      ]);
    },
  };
}
