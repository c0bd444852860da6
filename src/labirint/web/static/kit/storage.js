// What this browser remembers. Each value is stored with the version of its format.

const PREFIX = "labirint.";

/** Where storage is forbidden or full, values last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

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

/** @param {string} name @param {unknown} value */
export function remember(name, value, version = 1) {
  const text = JSON.stringify({ version, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name */
export function forget(name) {
  try {
    localStorage.removeItem(PREFIX + name);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, "null");
  }
}
