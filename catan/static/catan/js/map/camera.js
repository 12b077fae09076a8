// Pan and zoom, by drag, pinch, wheel or buttons.

import { distance } from "../geometry.js";

/** @import { Point } from "../types.js" */

export const ZOOM_STEP = 1.5;
const MAX_ZOOM = 3;
/** Below this many pixels for each unit, neighbouring targets are closer together than a finger is wide. */
const SMALL_SCALE = 0.25;
const COMFORTABLE_SCALE = 0.36;
/** How far a pointer may move, in pixels, before a tap counts as a drag. */
const DRAG_THRESHOLD = 8;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  zoom = 1;
  /** Whether the latest press was a drag, in which case its click is ignored. */
  dragged = false;
  /** Whether the zoom was made by `zoomToChoice`, and not by the player. */
  #zoomedToChoice = false;
  #centre = { x: 0, y: 0 };
  #extent = { left: -1, right: 1, top: -1, bottom: 1 };
  #size = { width: 1, height: 1 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();

  /** @param {HTMLElement} frame @param {SVGSVGElement[]} layers */
  constructor(frame, layers) {
    this.frame = frame;
    this.layers = layers;
    new ResizeObserver(() => this.#measure()).observe(frame);
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, this.#inFrame(event));
      this.dragged = this.#pointers.size > 1;
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      frame.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoomBy(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.#inFrame(event));
      },
      { passive: false },
    );
  }

  /** Pixels for each unit of the board. */
  get scale() {
    const { left, right, top, bottom } = this.#extent;
    return this.zoom * Math.min(this.#size.width / (right - left), this.#size.height / (bottom - top));
  }

  /** @param {{left: number, right: number, top: number, bottom: number}} extent */
  setExtent(extent) {
    this.#extent = extent;
    this.#measure();
  }

  /** @param {number} factor @param {Point} [pivot] The pixel that stays where it is. */
  zoomBy(factor, pivot = { x: this.#size.width / 2, y: this.#size.height / 2 }) {
    this.#zoomedToChoice = false;
    const before = this.#toBoard(pivot);
    this.zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    const after = this.#toBoard(pivot);
    this.#centreOn({ x: this.#centre.x + before.x - after.x, y: this.#centre.y + before.y - after.y });
  }

  /**
   * Enlarges a small map around a chosen point, which stays under the finger.
   * @param {Point} point
   */
  zoomToChoice(point) {
    if (this.zoom > 1 || this.scale >= SMALL_SCALE) return;
    this.zoomBy(COMFORTABLE_SCALE / this.scale, this.toFrame(point));
    this.#zoomedToChoice = true;
  }

  undoZoomToChoice() {
    if (this.#zoomedToChoice) this.zoomBy(0);
  }

  /**
   * Pans to a point of the board if it is out of sight.
   * @param {Point} point
   */
  reveal(point) {
    const { x, y } = this.toFrame(point);
    if (x < 20 || y < 20 || x > this.#size.width - 20 || y > this.#size.height - 20) this.#centreOn(point);
  }

  /** @param {Point} point On the board. @returns {Point} In pixels from the frame's corner. */
  toFrame({ x, y }) {
    const { width, height } = this.#size;
    return { x: (x - this.#centre.x) * this.scale + width / 2, y: (y - this.#centre.y) * this.scale + height / 2 };
  }

  /**
   * Converts a pointer's position to board coordinates.
   * @param {MouseEvent} event
   */
  under(event) {
    return this.#toBoard(this.#inFrame(event));
  }

  /** @param {Point} pixel */
  #toBoard({ x, y }) {
    const { width, height } = this.#size;
    return { x: (x - width / 2) / this.scale + this.#centre.x, y: (y - height / 2) / this.scale + this.#centre.y };
  }

  /** @param {MouseEvent} event */
  #inFrame(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    const now = this.#inFrame(event);
    if (!last || !event.buttons || (!this.dragged && (this.zoom === 1 || distance(last, now) < DRAG_THRESHOLD))) return;
    this.dragged = true;
    this.frame.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(event.pointerId, now);
    if (other) return this.zoomBy(distance(now, other) / Math.max(1, distance(last, other)), other);
    this.#centreOn({
      x: this.#centre.x - (now.x - last.x) / this.scale,
      y: this.#centre.y - (now.y - last.y) / this.scale,
    });
  }

  #measure() {
    this.#size = { width: this.frame.clientWidth || 1, height: this.frame.clientHeight || 1 };
    this.#centreOn(this.#centre);
  }

  /** @param {Point} point */
  #centreOn({ x, y }) {
    const { left, right, top, bottom } = this.#extent;
    const [width, height] = [this.#size.width / this.scale, this.#size.height / this.scale];
    /** @param {number} value @param {number} low @param {number} high @param {number} span */
    const within = (value, low, high, span) =>
      span >= high - low ? (low + high) / 2 : clamp(value, low + span / 2, high - span / 2);
    this.#centre = { x: within(x, left, right, width), y: within(y, top, bottom, height) };
    const box = [this.#centre.x - width / 2, this.#centre.y - height / 2, width, height]
      .map((n) => n.toFixed(1))
      .join(" ");
    for (const layer of this.layers) layer.setAttribute("viewBox", box);
    this.frame.classList.toggle("ct-zoomed", this.zoom > 1);
  }
}
