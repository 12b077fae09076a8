// The tooltip that points at a place on the map.

import { html } from "../../../frontend/js/dom.js";
import { patch } from "../../../frontend/js/patch.js";
import { pointOf, shapeOf } from "../geometry.js";

/** @import { Camera } from "./camera.js" */

const MARGIN = 6;
/** A frame wider than this, in pixels, has room for the bubble beside the island. */
const WIDE_FRAME = 800;

export class Bubble {
  element = html("div", { class: "ct-bubble", hidden: true, role: "status" });
  /** @type {string | null} */
  #place = null;
  #aside = false;

  /**
   * @param {string | null} place
   * @param {(Node | false | null | undefined)[]} content
   * @param {boolean} aside Whether to show it beside the island when the frame is wide enough.
   */
  show(place, content, aside = false) {
    this.#aside = aside;
    this.#place = content.length ? place : null;
    this.element.hidden = !this.#place;
    patch(this.element, content);
  }

  /**
   * Positions the bubble above its place if it fits, or else below it, or else beside it.
   * @param {Camera} camera
   */
  position(camera) {
    if (!this.#place) return;
    const { x, y } = camera.toFrame(pointOf(this.#place));
    const gap = (shapeOf(this.#place) === "hex" ? 78 : 46) * camera.scale + MARGIN;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const [right, bottom] = [camera.frame.clientWidth - width - MARGIN, camera.frame.clientHeight - height - MARGIN];
    let [left, top] = [x - width / 2, y - gap - height];
    if (top < MARGIN) top = y + gap;
    if (top > bottom) [left, top] = [x > camera.frame.clientWidth / 2 ? x - gap - width : x + gap, y - height / 2];
    if (this.#aside && camera.frame.clientWidth > WIDE_FRAME) {
      const covered = x < width + gap && y < height + gap;
      [left, top] = [MARGIN, covered ? bottom : MARGIN];
    }
    const fit = (/** @type {number} */ value, /** @type {number} */ most) =>
      Math.round(Math.max(MARGIN, Math.min(most, value)));
    this.element.style.translate = `${fit(left, right)}px ${fit(top, bottom)}px`;
  }
}
