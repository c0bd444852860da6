// What this browser remembers, safely across its tabs. Each value is stored with the version of its format.
// A tab never writes from a copy of its own: it revises what is stored now, or adds to a pile.
// It hears of another's writes a moment late, so whatever tabs write unasked belongs in a pile.
import { useLayoutEffect, useState } from "../ui/html.js";

const PREFIX = "labirint.";

/** Where storage is forbidden or full, values last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<(name: string | null) => void>} */
const watchers = new Set();

/** @param {string | null} name null when everything was cleared */
function announce(name) {
  for (const watcher of [...watchers]) watcher(name);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) announce(key?.slice(PREFIX.length) ?? null);
});

/**
 * @template T
 * @param {string} name
 * @param {T} fallback what to give when nothing is stored in this version
 * @returns {T}
 */
export function recall(name, fallback, version = 1) {
  try {
    const stored = JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
    return stored?.version === version ? stored.value : fallback;
  } catch {
    return fallback;
  }
}

/** For a value that owes nothing to the one before, such as a setting. @param {string} name @param {unknown} value */
export function remember(name, value, version = 1) {
  const text = JSON.stringify({ version, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  announce(name);
}

/** @param {string} name */
export function forget(name) {
  try {
    localStorage.removeItem(PREFIX + name);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, "null");
  }
  announce(name);
}

/**
 * Changes what is stored at this moment, whichever tab stored it.
 * @template T
 * @param {string} name @param {T} fallback @param {(now: T) => T} change @returns {T}
 */
export function revise(name, fallback, change, version = 1) {
  const value = change(recall(name, fallback, version));
  remember(name, value, version);
  return value;
}

/**
 * Calls back when any tab, this one included, changes the value or the pile of this name.
 * @param {string} name @param {() => void} listener @returns {() => void} stops watching
 */
export function watch(name, listener) {
  /** @param {string | null} changed */
  const watcher = (changed) => {
    if (changed === null || changed === name || changed.startsWith(`${name}/`)) listener();
  };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Draws the component again whenever any tab changes the value or the pile of this name. @param {string} name */
export function useWatched(name) {
  const [, redraw] = useState({});
  useLayoutEffect(() => watch(name, () => redraw({})), [name]);
}

function storedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

/**
 * Things under one name, in the order of their ids. Each is stored apart, so tabs that write at once lose nothing.
 * @template T
 */
export class Pile {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {string} [only] the start of their ids @returns {{id: string, item: T}[]} */
  entries(only = "") {
    const start = `${this.name}/`;
    const names = new Set(
      [...storedNames(), ...unsaved.keys()].filter((name) => name.startsWith(start + only)),
    );
    return [...names].sort().flatMap((name) => {
      const item = recall(name, /** @type {T | null} */ (null));
      return item === null ? [] : [{ id: name.slice(start.length), item }];
    });
  }

  /** @param {T} item @returns {string} its id */
  add(item) {
    const place = Number.parseInt(this.entries().at(-1)?.id ?? "0", 10) + 1;
    const id = `${String(place).padStart(9, "0")}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    this.put(id, item);
    return id;
  }

  /** @param {string} id @param {T} item */
  put(id, item) {
    remember(`${this.name}/${id}`, item);
  }

  /** @param {string} id */
  remove(id) {
    forget(`${this.name}/${id}`);
  }
}
