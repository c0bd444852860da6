// Keeps a seat's notebook in step with the server: news comes down, and edits go up one at a time.
import { ApiError, api, explain, request } from "../kit/api.js";
import { Shared } from "../kit/shared.js";
import { forget, recall, remember } from "../kit/storage.js";
import { toastError } from "../kit/toast.js";
import { t } from "../kit/words.js";
import { changesSheets, EMPTY_LAYER, edited, opposite } from "./layer.js";
import { NO_DRAWING, withNews } from "./sheets.js";

/**
 * @typedef {import("./layer.js").Edit} Edit
 * @typedef {object} Kept
 * @property {import("./sheets.js").Drawing} drawing
 * @property {import("./layer.js").Layer} layer with the edits that are not saved yet
 * @property {boolean} paperOnly
 * @property {boolean} saving
 * @property {string} problem
 */

const RETRY_MS = 4000;

export class Keeper {
  state = new Shared(
    /** @type {Kept} */ ({
      drawing: NO_DRAWING,
      layer: EMPTY_LAYER,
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
  #storageName;
  /** They are in the browser's storage too, so closing the page offline loses nothing. @type {Edit[]} */
  #unsaved;

  /** @param {string} id @param {string} token */
  constructor(id, token) {
    this.path = `/api/games/${encodeURIComponent(id)}/notebook`;
    this.#token = token;
    this.#storageName = `notebook.${id}.${token.slice(-6)}`;
    this.#unsaved = recall(this.#storageName, /** @type {Edit[]} */ ([]));
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#retry);
  }

  /** One of the notebook's questions. @param {string} name @param {Record<string, string | number>} query */
  ask(name, query) {
    return api(this.#address(name, query), { token: this.#token });
  }

  /** @param {number} scrap @param {string} format "svg" or "png" */
  async picture(scrap, format) {
    await this.#catchUp();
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
    this.#keepUnsaved([...this.#unsaved, edit]);
    this.#show({ layer: edited(this.state.value.layer, edit) });
    return this.#catchUp();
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
    const news = await this.ask("", {
      ...(drawing.seq >= 0 && { after: drawing.seq }),
      ...(this.#revision !== null && { revision: this.#revision }),
    });
    this.#revision = news.revision;
    this.#saved = news.layer ?? this.#saved;
    this.#show({
      drawing: withNews(drawing, news),
      paperOnly: news.paper_only,
      layer: news.layer ? this.#unsaved.reduce(edited, this.#saved) : this.state.value.layer,
    });
  }

  /** @param {Edit} edit */
  async #send(edit) {
    try {
      const { revision } = await api(this.path, { method: "PATCH", token: this.#token, body: edit });
      const isAllThatChanged = revision === (this.#revision ?? Number.NaN) + 1 && !changesSheets(edit);
      this.#saved = edited(this.#saved, edit);
      this.#revision = isAllThatChanged ? revision : null;
    } catch (error) {
      // An edit that is refused will never be taken. Anything else is tried again.
      if (!(error instanceof ApiError && [403, 409, 413, 422].includes(error.status))) throw error;
      toastError(error);
      this.done = this.done.filter((other) => other !== edit);
      this.#revision = null;
    }
    this.#wantsNews ||= this.#revision === null;
    this.#keepUnsaved(this.#unsaved.slice(1));
  }

  /** @param {Edit[]} edits */
  #keepUnsaved(edits) {
    this.#unsaved = edits;
    if (edits.length) remember(this.#storageName, edits);
    else forget(this.#storageName);
  }

  /** @param {Partial<Kept>} changes */
  #show(changes) {
    this.state.set({ ...this.state.value, ...changes, saving: this.#unsaved.length > 0 });
  }
}
