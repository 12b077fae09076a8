// The server does not wait for animations, so updates queue here and are shown at a speed that a person can follow.

import { animationFactor } from "./table-settings.js";

/** @import { GameEvent, Match } from "./contract.js" */
/** @typedef {{match: Match, events: GameEvent[], snapshot?: boolean}} Update */

const GAP_MS = 350;
const LONGEST_ANIMATION_MS = 20_000;
/** Queued animations speed up once they have used this share of the player's time for the decision. */
const SHARE_OF_CLOCK = 0.15;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Returns the pace from the player's settings: 0 with reduced motion or in a hidden tab. */
export function chosenPace() {
  if (reducedMotion.matches || document.hidden) return 0;
  return animationFactor();
}

export class Playback {
  /** @type {Update[]} */
  #waiting = [];
  /** @type {{version: number, resolve: () => void}[]} */
  #watchers = [];
  #running = false;
  #shownVersion = -1;
  #skipUntil = -1;
  #hurryAt = Infinity;

  /**
   * @param {object} display
   * @param {(update: Update) => Promise<void>} display.animate
   * @param {(update: Update) => Promise<void>} display.draw
   * @param {(count: number) => void} display.behind
   */
  constructor(display) {
    this.display = display;
  }

  /** @param {Update} update */
  add(update) {
    const { seat, clocks, order_pending } = update.match;
    const seconds = (seat === null || order_pending ? null : clocks[seat]?.remaining) ?? Infinity;
    this.#hurryAt = performance.now() + Math.min(seconds, 60) * SHARE_OF_CLOCK * 1000;
    this.#waiting.push(update);
    this.display.behind(this.#waiting.length);
    if (!this.#running) void this.#drain();
  }

  /** Shows all queued updates without animation. */
  catchUp() {
    this.#skipUntil = this.#waiting.at(-1)?.match.version ?? -1;
  }

  pace() {
    const behind = this.#waiting.length - 1;
    if (behind > 60 || (this.#waiting[0]?.match.version ?? Infinity) <= this.#skipUntil) return 0;
    if (behind > 0 && performance.now() > this.#hurryAt) return chosenPace() * 0.2;
    return chosenPace() * (behind > 20 ? 0.4 : behind > 5 ? 0.7 : 1);
  }

  /**
   * @param {number} version
   * @returns {Promise<void>} Resolves once that version has been drawn.
   */
  shown(version) {
    if (version <= this.#shownVersion) return Promise.resolve();
    return new Promise((resolve) => this.#watchers.push({ version, resolve }));
  }

  async #drain() {
    this.#running = true;
    while (this.#waiting.length) {
      const update = this.#waiting[0];
      // An error in one animation or drawing must not stop the updates that follow.
      await Promise.race([this.display.animate(update), pause(LONGEST_ANIMATION_MS)]).catch(reportError);
      await this.display.draw(update).catch(reportError);
      this.#reached(update.match.version);
      const gap = this.#waiting.length > 1 && !update.match.legal.length ? GAP_MS * this.pace() : 0;
      if (gap) await pause(gap);
      this.#waiting.shift();
      this.display.behind(this.#waiting.length);
    }
    this.#running = false;
  }

  /** @param {number} version */
  #reached(version) {
    this.#shownVersion = version;
    for (const watcher of this.#watchers) if (watcher.version <= version) watcher.resolve();
    this.#watchers = this.#watchers.filter((watcher) => watcher.version > version);
  }
}
