import { useLayoutEffect, useState } from "./html.js";

/**
 * A value that lives outside the components, and draws again those that use it.
 * @template T
 */
export class Shared {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {() => void} listener @returns {() => void} stops listening */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** @template T @param {Shared<T>} shared @returns {T} */
export function useShared(shared) {
  const [, redraw] = useState({});
  const drawn = shared.value;
  useLayoutEffect(() => {
    if (shared.value !== drawn) redraw({});
    return shared.listen(() => redraw({}));
  }, [shared]);
  return drawn;
}
