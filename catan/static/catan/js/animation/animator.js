// Animation primitives: pauses, motion, flying cards and effects on the map. All durations are in milliseconds at
// normal speed, and are scaled by the shell's pace.

import { html, svg } from "../../../frontend/js/dom.js";
import { card } from "../art.js";
import { hexagon } from "../geometry.js";

/** @import { BoardMap } from "../map/map.js" */
/** @import { Report } from "../notices/report.js" */
/** @import { StatusBar } from "../notices/status-bar.js" */
/** @import { BoardState } from "../state/board-state.js" */
/** @import { Point } from "../types.js" */
/** @typedef {number | string} Spot A seat, a hex, or "bank". */

/** A transfer animates at most this many cards, since more would only take longer. */
const MAX_FLYING_CARDS = 12;

/** @param {Element} element @returns {Point} */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export class Animator {
  /** True once the player has clicked during an animation, which skips the rest of that move's animations. */
  skipping = false;
  #layer = html("div", { class: "ct-animation-layer", "aria-hidden": true });
  /** @type {Set<() => void>} */
  #waiters = new Set();

  /**
   * @param {BoardState} state
   * @param {BoardMap} map
   * @param {HTMLElement} root
   * @param {StatusBar} status
   * @param {Report} report
   */
  constructor(state, map, root, status, report) {
    this.state = state;
    this.map = map;
    this.root = root;
    this.status = status;
    this.report = report;
    // Cards fly to the seat panels, which lie outside the board's root.
    document.body.append(this.#layer);
  }

  get pace() {
    return this.skipping ? 0 : this.state.host.pace();
  }

  skipAnimation() {
    this.skipping = true;
    for (const wake of this.#waiters) wake();
  }

  /** @param {number} time In milliseconds. @returns {Promise<void>} */
  wait(time) {
    return new Promise((resolve) => {
      if (!this.pace) return resolve();
      const wake = () => {
        this.#waiters.delete(wake);
        resolve();
      };
      this.#waiters.add(wake);
      setTimeout(wake, time * this.pace);
    });
  }

  /** @param {Element | null | undefined} element @param {PropertyIndexedKeyframes} frames @param {number} time */
  move(element, frames, time, delay = 0) {
    if (!this.pace) return undefined;
    return element?.animate(frames, {
      duration: time * this.pace,
      delay: delay * this.pace,
      easing: "ease-out",
      fill: "backwards",
    });
  }

  /**
   * Adds an element to the page for the length of one animation.
   * @param {Element} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} time
   */
  flash(element, frames, time, delay = 0) {
    if (!this.pace) return;
    this.#layer.append(element);
    this.#removeAfter(element, this.move(element, frames, time, delay));
  }

  /**
   * Like `flash`, but draws at a place on the map.
   * @param {string} place
   * @param {Element} art
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} time
   */
  effect(place, art, frames, time, delay = 0) {
    if (!this.pace) return;
    const moving = svg("g", {}, art);
    const placed = svg("g", { transform: this.state.grid.transformOf(place) }, moving);
    this.map.effects.append(placed);
    this.#removeAfter(placed, this.move(moving, frames, time, delay));
  }

  /** @param {string} hex @param {string} kind @param {number} time */
  light(hex, kind, time) {
    this.effect(
      hex,
      svg("polygon", { class: `ct-light ct-${kind}`, points: hexagon(92) }),
      { opacity: [0, 1, 1, 1, 1, 0] },
      time,
    );
  }

  /** @param {string} kind @param {string} place */
  piece(kind, place) {
    return this.map.pieces.querySelector(`[data-key="${kind} ${place}"] > g`);
  }

  /** @param {string} hex */
  tile(hex) {
    return this.map.land.querySelector(`.ct-tiles > [data-key="${hex}"] > g`);
  }

  /** @param {{name: string, from: Spot, to: Spot}[]} cards */
  fly(cards) {
    if (!this.pace || !cards.length) return Promise.resolve();
    const flying = cards.slice(0, MAX_FLYING_CARDS);
    flying.forEach(({ name, from, to }, index) => {
      const [start, end] = [this.locate(from, name), this.locate(to, name)];
      const translate = [start, { x: start.x, y: start.y - 18 }, end, end].map(({ x, y }) => `${x}px ${y}px`);
      const frames = { translate, scale: [0.4, 1.1, 0.85, 0.5], opacity: [0, 1, 1, 0], offset: [0, 0.2, 0.9, 1] };
      this.flash(card(name), frames, 800, index * 60);
    });
    return this.wait(560 + flying.length * 60);
  }

  /**
   * Returns the screen position at which a flying card starts or lands.
   * @param {Spot} spot
   * @returns {Point}
   */
  locate(spot, name = "") {
    const { state, map, root } = this;
    if (typeof spot === "number") {
      const own = state.playing && spot === state.seat;
      const holder = root.querySelector(own ? ".ct-hand" : `[data-key="hand ${spot}"]`) ?? state.host.standing(spot);
      return centreOf(holder.querySelector(`[data-key="${name}"]`) ?? holder);
    }
    const { left, top, width } = map.frame.getBoundingClientRect();
    const { x, y } = spot === "bank" ? { x: width / 2, y: 10 } : map.camera.toFrame(state.grid.pointOf(spot));
    return { x: left + x, y: top + y };
  }

  /** @param {Element} element @param {Animation | undefined} animation */
  #removeAfter(element, animation) {
    const remove = () => element.remove();
    animation?.finished.then(remove, remove);
  }
}
