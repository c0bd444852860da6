// A screen's module says at its top which styles and words it needs. The router waits for them.

/**
 * A file's address under this release's stamp, where the browser may keep it.
 * @param {string} path such as "/icons.svg"
 */
export function assetUrl(path) {
  return new URL(`../..${path}`, import.meta.url).pathname;
}

/** @type {Set<Promise<unknown>>} */
const pending = new Set();

/** @param {Promise<unknown>} loading */
export function expectAsset(loading) {
  pending.add(loading);
}

export async function assetsLoaded() {
  // An asset may be a module that asks for more.
  for (let seen = -1; seen < pending.size; ) {
    seen = pending.size;
    await Promise.all(pending);
  }
}

/** @type {Set<string>} */
const linked = new Set();

/** @param {string} path such as "notebook/notebook.css" */
export function needStyles(path) {
  if (linked.has(path)) return;
  linked.add(path);
  const href = assetUrl(`/static/${path}`);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  expectAsset(
    new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`Could not load ${path}`));
    }),
  );
  document.head.append(link);
}
