// The two ravens: their position, their direction and their flight animation.

import { html } from "../../../frontend/js/dom.js";
import { spaceSpot } from "./geometry.js";

/** @import { View } from "../types.js" */
/** @import { Layout } from "./geometry.js" */

const TAKE_OFF_MS = 380;
const SPACE_MS = 150;

/**
 * Whether a raven faces left. It faces the way it flies or, on an upright path, the other lane.
 * @param {Layout} layout
 * @param {string} space
 * @param {number} seat
 */
export function looksLeft(layout, space, seat) {
  const south = spaceSpot(space, seat).lane > 0;
  return layout.upright ? south : south !== (seat === 1);
}

export class Ravens {
  elements = [0, 1].map((seat) => html("div", { class: "rv-raven", "data-seat": seat }, html("span")));
  /** @type {Layout | null} */
  #layout = null;

  /**
   * @param {Layout} layout
   * @param {View} view
   * @param {number[]} toAct
   */
  draw(layout, view, toAct) {
    this.#layout = layout;
    const [first, second] = view.players.map((player) => player.raven);
    const shared = first === second && first !== "start";
    this.elements.forEach((element, seat) => {
      const { raven } = view.players[seat];
      const spot = spaceSpot(raven, seat);
      if (shared) spot.lane += seat ? 0.26 : -0.26;
      Object.assign(element.style, layout.place(spot));
      element.dataset.space = raven;
      element.classList.toggle("left", looksLeft(layout, raven, seat));
      element.classList.toggle("shared", shared);
      element.classList.toggle("acting", toAct.includes(seat));
    });
  }

  /**
   * Animates a raven along the given spaces. `draw` must already have put it on the last one.
   * @param {number} seat
   * @param {string[]} spaces
   * @param {number} pace
   */
  async fly(seat, spaces, pace) {
    const [layout, element] = [this.#layout, this.elements[seat]];
    if (!layout || !pace) return;
    const frames = spaces.map((space) => layout.place(spaceSpot(space, seat)));
    const duration = (TAKE_OFF_MS + SPACE_MS * (spaces.length - 1)) * pace;
    element.classList.add("flying");
    for (const sliding of element.getAnimations()) sliding.cancel();
    element.animate({ scale: [1, 1.45, 1.45, 1] }, { duration, easing: "ease-in-out" });
    await Promise.allSettled([element.animate(frames, { duration, easing: "ease-in-out" }).finished]);
    element.classList.remove("flying");
  }
}
