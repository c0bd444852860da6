// Keeps a seat's notebook in step with the server: news comes down, and edits go up one at a time.

import { t } from "../app/words.js";
import { ApiError, api, explain, request } from "../server/api.js";
import { forget, Pile, recall, watch } from "../storage/storage.js";
import { Shared } from "../ui/shared.js";
import { toastError } from "../ui/toast.js";
import { changesSheets, EMPTY_LAYER, edited, opposite } from "./layer.js";
import { NO_DRAWING, withNews } from "./sheets.js";

/**
 * @typedef {import("./layer.js").Edit} Edit
 * @typedef {object} Kept
 * @property {import("./sheets.js").Drawing} drawing
 * @property {import("./layer.js").Layer} layer with the edits that are not saved yet
 * @property {string} arrangement the merges that the drawing shows, as a text to compare
 * @property {boolean} paperOnly
 * @property {boolean} saving
 * @property {string} problem
 */

const RETRY_MS = 4000;

/** @param {import("./layer.js").Layer} layer @param {{item: Edit}[]} entries */
const withEdits = (layer, entries) => entries.map(({ item }) => item).reduce(edited, layer);

/** Earlier versions kept all of a link's waiting edits in one list. @param {string} name @param {Pile<Edit>} pile */
function adoptList(name, pile) {
  const edits = recall(name, /** @type {Edit[]} */ ([]));
  if (!edits.length) return;
  for (const edit of edits) pile.add(edit);
  forget(name);
}

export class Keeper {
  state = new Shared(
    /** @type {Kept} */ ({
      drawing: NO_DRAWING,
      layer: EMPTY_LAYER,
      arrangement: "",
      paperOnly: false,
      saving: false,
      problem: "",
    }),
  );
  /** @type {Edit[]} */
  done = [];
  /** @type {Edit[]} */
  undone = [];
  #saved = EMPTY_LAYER;
  /** Null when the layer has to be fetched again. @type {number | null} */
  #revision = null;
  #wantsNews = false;
  /** @type {Promise<void> | null} */
  #work = null;
  #retry = 0;
  #closed = false;
  #token;
  /** The edits that wait, of all this browser's tabs. Any of them may send one. @type {Pile<Edit>} */
  #pile;
  /** The pile as this tab last saw it. @type {{id: string, item: Edit}[]} */
  #unsaved;
  #stopWatching;

  /** @param {string} id @param {string} token @param {number} seat */
  constructor(id, token, seat) {
    this.path = `/api/games/${encodeURIComponent(id)}/notebook`;
    this.#token = token;
    this.#pile = new Pile(`notebook-edits.${id}.${seat}`);
    adoptList(`notebook.${id}.${token.slice(-6)}`, this.#pile);
    this.#unsaved = this.#pile.entries();
    this.#stopWatching = watch(this.#pile.name, () => this.#followPile());
  }

  close() {
    this.#closed = true;
    this.#stopWatching();
    clearTimeout(this.#retry);
  }

  /**
   * One of the notebook's questions. The answer is null if scraps were merged or parted meanwhile, here or
   * elsewhere, for it would then be about other sheets than were asked of.
   * @param {string} name @param {Record<string, string | number>} query
   */
  async ask(name, query) {
    const { arrangement } = this.state.value;
    const answer = await this.#get(name, query);
    await this.hear(answer.revision);
    if (this.#isBehind(answer.revision)) throw new ApiError(0, { detail: this.state.value.problem });
    return arrangement === this.state.value.arrangement ? answer : null;
  }

  /** Word that the server's layer has come as far as this. @param {number} revision */
  async hear(revision) {
    // It may be this tab's own edit, whose answer is still on its way.
    if (this.#isBehind(revision)) await this.#work;
    if (this.#isBehind(revision)) await this.refresh();
  }

  /** @param {number} revision */
  #isBehind(revision) {
    return (this.#revision ?? -1) < revision;
  }

  /** @param {string} name @param {Record<string, string | number>} query */
  #get(name, query) {
    return api(this.#address(name, query), { token: this.#token });
  }

  /** @param {number} scrap @param {string} format "svg" or "png" */
  async picture(scrap, format) {
    await this.#catchUp();
    if (this.#unsaved.length) throw new ApiError(0, { detail: this.state.value.problem });
    return (await request(this.#address("picture", { scrap, format }), { token: this.#token })).blob();
  }

  /** @param {string} name @param {Record<string, string | number>} query */
  #address(name, query) {
    const pairs = Object.entries(query).map(([key, value]) => [key, String(value)]);
    return `${this.path}${name && `/${name}`}?${new URLSearchParams(pairs)}`;
  }

  refresh() {
    this.#wantsNews = true;
    return this.#catchUp();
  }

  /** An edit that can be undone. @param {Edit} edit */
  make(edit) {
    this.done.push(edit);
    this.undone = [];
    return this.save(edit);
  }

  undo() {
    const edit = this.done.pop();
    if (!edit) return;
    this.undone.push(edit);
    this.save(opposite(edit));
  }

  redo() {
    const edit = this.undone.pop();
    if (!edit) return;
    this.done.push(edit);
    this.save(edit);
  }

  /** @param {Edit} edit */
  save(edit) {
    this.#pile.add(edit);
    return this.#catchUp();
  }

  #followPile() {
    const entries = this.#pile.entries();
    const waiting = new Set(entries.map(({ id }) => id));
    const sentElsewhere = this.#unsaved.filter(({ id }) => !waiting.has(id));
    if (!sentElsewhere.length && entries.length === this.#unsaved.length) return;
    this.#unsaved = entries;
    this.#saved = withEdits(this.#saved, sentElsewhere);
    this.#show({ layer: withEdits(this.#saved, entries) });
    if (sentElsewhere.length) this.#revision = null;
    this.#wantsNews ||= this.#revision === null;
    if (!document.hidden) this.#catchUp();
  }

  #catchUp() {
    this.#work ??= Promise.resolve().then(() => this.#exchange());
    return this.#work;
  }

  async #exchange() {
    clearTimeout(this.#retry);
    try {
      while (this.#wantsNews || this.#unsaved.length) {
        await (this.#wantsNews ? this.#fetchNews() : this.#send(this.#unsaved[0]));
      }
      this.#show({ problem: "" });
    } catch (error) {
      const reason = explain(error);
      this.#show({ problem: t(this.#unsaved.length ? "notebook-unsaved" : "notebook-stale", { reason }) });
      if (!this.#closed) this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
    }
    this.#work = null;
  }

  async #fetchNews() {
    this.#wantsNews = false;
    const { drawing } = this.state.value;
    const news = await this.#get("", {
      ...(drawing.seq >= 0 && { after: drawing.seq }),
      ...(this.#revision !== null && { revision: this.#revision }),
    });
    this.#revision = news.revision;
    this.#saved = news.layer ?? this.#saved;
    this.#show({
      drawing: withNews(drawing, news),
      paperOnly: news.paper_only,
      ...(news.layer && {
        layer: withEdits(this.#saved, this.#unsaved),
        arrangement: JSON.stringify(news.layer.merges),
      }),
    });
  }

  /** @param {{id: string, item: Edit}} entry */
  async #send({ id, item: edit }) {
    try {
      const body = { ...edit, key: id };
      const { revision } = await api(this.path, { method: "PATCH", token: this.#token, body });
      const isAllThatChanged = revision === (this.#revision ?? Number.NaN) + 1 && !changesSheets(edit);
      this.#saved = edited(this.#saved, edit);
      this.#revision = isAllThatChanged ? revision : null;
    } catch (error) {
      // An edit that is refused will never be taken. Anything else is tried again.
      if (!(error instanceof ApiError && [403, 409, 413, 422].includes(error.status))) throw error;
      toastError(error);
      this.done = this.done.filter((other) => JSON.stringify(other) !== JSON.stringify(edit));
      this.#revision = null;
    }
    this.#wantsNews ||= this.#revision === null;
    this.#unsaved = this.#unsaved.filter((entry) => entry.id !== id);
    this.#pile.remove(id);
  }

  /** @param {Partial<Kept>} changes */
  #show(changes) {
    this.state.set({ ...this.state.value, ...changes, saving: this.#unsaved.length > 0 });
  }
}
