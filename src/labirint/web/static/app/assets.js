// A screen's module says at its top which styles and words it needs. The router waits for them.

/** @type {Set<Promise<unknown>>} */
const pending = new Set();

/** @param {Promise<unknown>} loading */
export function expectAsset(loading) {
  pending.add(loading);
}

export async function assetsLoaded() {
  await Promise.all(pending);
}

/** @type {Set<string>} */
const linked = new Set();

/** @param {string} path such as "notebook/notebook.css" */
export function needStyles(path) {
  if (linked.has(path)) return;
  linked.add(path);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${path}` });
  expectAsset(
    new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`Could not load ${path}`));
    }),
  );
  document.head.append(link);
}
