// Pan, zoom and pinch for a drawing, by mouse, finger or keys. It knows nothing of what is drawn.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{x: number, y: number, scale: number}} View A point p is shown at `p * scale + (x, y)` pixels.
 * @typedef {object} Drag What one pointer does instead of panning.
 * @property {(point: Point) => void} move
 * @property {(point: Point, moved: boolean) => void} end `moved` is false for a tap
 * @property {() => void} cancel a second finger came down, so this was the start of a pinch
 * @typedef {object} ViewportOptions All points are in the drawing's units.
 * @property {(view: View) => void} onChange
 * @property {(point: Point, event: PointerEvent) => void} [onTap]
 * @property {(point: Point, event: PointerEvent) => Drag | null | undefined} [grab] nothing means pan
 * @property {number} [minScale] pixels to a unit
 * @property {number} [maxScale]
 * @property {boolean} [letsPageScroll] the plain wheel is left to the page, and zooming takes Ctrl
 */

const TAP_PIXELS = 6;
const KEY_ZOOM = 1.3;

/** The element needs `touch-action: none`. It keeps what it was last fitted to in view until it is moved. */
export class Viewport {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 32 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{start: Point, moved: boolean, drag: Drag | null} | null} */
  #press = null;
  /** @type {{box: Box, largest: number} | null} */
  #fitted = null;
  #size = { width: 0, height: 0 };
  #listening = new AbortController();
  #resizes = new ResizeObserver(() => this.#resize());

  /** @param {HTMLElement} element @param {ViewportOptions} options may be replaced at any time */
  constructor(element, options) {
    this.element = element;
    this.options = options;
    const { signal } = this.#listening;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#up(event), { signal });
    element.addEventListener("pointercancel", (event) => this.#up(event), { signal });
    element.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    element.addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#size = { width: element.clientWidth, height: element.clientHeight };
    this.#resizes.observe(element);
  }

  close() {
    this.#listening.abort();
    this.#resizes.disconnect();
  }

  /** The view as the `transform` of an SVG group. */
  get transform() {
    const { x, y, scale } = this.view;
    return `translate(${x} ${y}) scale(${scale})`;
  }

  /** @returns {Box} the part of the drawing that is in view */
  get visible() {
    const { scale } = this.view;
    return {
      ...this.#unproject({ x: 0, y: 0 }),
      width: this.#size.width / scale,
      height: this.#size.height / scale,
    };
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointOf(event) {
    return this.#unproject(this.#pixelOf(event));
  }

  /** Show all of a box, at no more than `largest` pixels to a unit. @param {Box} box */
  fit(box, largest = Number.POSITIVE_INFINITY) {
    const { width, height } = this.#size;
    const scale = this.#allowed(Math.min(width / box.width, height / box.height, largest));
    this.centre({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, scale);
    this.#fitted = { box, largest };
  }

  /** @param {Point} point */
  centre(point, scale = this.view.scale) {
    const { width, height } = this.#size;
    this.#show({ x: width / 2 - point.x * scale, y: height / 2 - point.y * scale, scale });
  }

  /** Pan no further than it takes to have a point `margin` units inside the view. @param {Point} point */
  reveal(point, margin = 1) {
    const { x, y, width, height } = this.visible;
    /** @type {(at: number, from: number, length: number) => number} */
    const lack = (at, from, length) => {
      const room = Math.min(margin, length / 2);
      return Math.min(at - from - room, 0) + Math.max(at - from - length + room, 0);
    };
    const [right, down] = [lack(point.x, x, width), lack(point.y, y, height)];
    if (right || down) this.panBy(-right * this.view.scale, -down * this.view.scale);
  }

  /** In pixels. @param {number} right @param {number} down */
  panBy(right, down) {
    this.#show({ ...this.view, x: this.view.x + right, y: this.view.y + down });
  }

  /** @param {number} factor @param {Point} [pixel] stays where it is; by default the middle */
  zoomBy(factor, pixel = { x: this.#size.width / 2, y: this.#size.height / 2 }) {
    const point = this.#unproject(pixel);
    const scale = this.#allowed(this.view.scale * factor);
    this.#show({ x: pixel.x - point.x * scale, y: pixel.y - point.y * scale, scale });
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.min(Math.max(scale, this.options.minScale ?? 2), this.options.maxScale ?? 160);
  }

  /** @param {View} view */
  #show(view) {
    this.#fitted = null;
    this.view = view;
    this.options.onChange(view);
  }

  /** @param {Point} pixel */
  #unproject(pixel) {
    const { x, y, scale } = this.view;
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
  }

  /** @param {{clientX: number, clientY: number}} event */
  #pixelOf(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return {
      x: event.clientX - left - this.element.clientLeft,
      y: event.clientY - top - this.element.clientTop,
    };
  }

  #resize() {
    const before = this.#size;
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (this.#fitted) this.fit(this.#fitted.box, this.#fitted.largest);
    else this.panBy((this.#size.width - before.width) / 2, (this.#size.height - before.height) / 2);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1 || (event.target instanceof Element && event.target.closest("button, a, input")))
      return;
    this.element.setPointerCapture(event.pointerId);
    const pixel = this.#pixelOf(event);
    this.#pointers.set(event.pointerId, pixel);
    this.#press?.drag?.cancel();
    this.#press = null;
    // The middle button, like two fingers, always pans.
    if (this.#pointers.size === 1 && event.button === 0) {
      this.#press = {
        start: pixel,
        moved: false,
        drag: this.options.grab?.(this.#unproject(pixel), event) ?? null,
      };
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const pixel = this.#pixelOf(event);
    const press = this.#press;
    if (press) {
      press.moved ||= distance(pixel, press.start) > TAP_PIXELS;
      if (!press.moved) return;
    }
    this.#pointers.set(event.pointerId, pixel);
    if (press?.drag) {
      press.drag.move(this.#unproject(pixel));
      return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      this.zoomBy(distance(pixel, other) / Math.max(distance(before, other), 1), middle(before, other));
    const share = other ? 0.5 : 1;
    this.panBy((pixel.x - before.x) * share, (pixel.y - before.y) * share);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const press = this.#press;
    this.#press = null;
    if (!press) return;
    if (event.type === "pointercancel") press.drag?.cancel();
    else if (press.drag) press.drag.end(this.pointOf(event), press.moved);
    else if (!press.moved) this.options.onTap?.(this.pointOf(event), event);
  }

  /** A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps. @param {WheelEvent} event */
  #wheel(event) {
    if (this.options.letsPageScroll && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.zoomBy(Math.exp(-Math.min(Math.max(pixels, -150), 150) / 500), this.#pixelOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.target !== this.element || event.ctrlKey || event.metaKey) return;
    if (event.key === "+" || event.key === "=") this.zoomBy(KEY_ZOOM);
    if (event.key === "-") this.zoomBy(1 / KEY_ZOOM);
  }
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point) => Point} */
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
