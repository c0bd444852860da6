/** For tips that differ: "finger" or "mouse". */
export const pointerKind = () => (matchMedia("(pointer: coarse)").matches ? "finger" : "mouse");

/** @param {TouchEvent} event */
export function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/**
 * For an element that is drawn on. Without them Chromium takes a quick stroke for a fling and swallows the next
 * tap, and the click that follows a tap lands on whatever that tap has opened.
 */
export const OWN_TOUCHES = { ontouchmove: keepFromBrowser, ontouchend: keepFromBrowser };
