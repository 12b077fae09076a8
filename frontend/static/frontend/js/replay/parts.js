// Loads the frames of a replay in parts, so that a long one can be used from its first part.

import { ApiError, waitToRetry } from "../api.js";

/** @import { Frame } from "../match/contract.js" */
/** @typedef {(query: string) => Promise<any>} AskForPart */

const FIRST_PART = 200;
/** The later parts end at multiples of this. */
export const PART = 1000;
const RECONNECT_SECONDS = 3;

/** Dispatches "part" whenever `frames` has grown. */
export class ReplayParts extends EventTarget {
  /** How many frames from the start have come, without a gap. */
  complete = 0;
  #wanted = 0;
  #ask;
  /** @type {Promise<void>} Settles when the part that is on its way has come. */
  #next = Promise.resolve();

  /**
   * Resolves with the first part, and goes on loading the others.
   * @param {AskForPart} ask
   * @param {() => void} onWait Called when the site is too busy, and the first part will be asked for again.
   */
  static async open(ask, onWait) {
    for (;;) {
      try {
        return new ReplayParts(ask, await ask(`start=0&count=${FIRST_PART}`));
      } catch (error) {
        if (!(error instanceof ApiError) || !error.retryAfter) throw error;
        onWait();
        await waitToRetry(error.retryAfter);
      }
    }
  }

  /**
   * @param {AskForPart} ask
   * @param {any} first
   */
  constructor(ask, first) {
    super();
    this.#ask = ask;
    /** The first reply, which also has the players and the result. */
    this.about = first;
    /** @type {Frame[]} It has gaps until all have come. */
    this.frames = first.frames;
    /** @type {number} */
    this.last = first.total - 1;
    this.#loadMore();
  }

  /**
   * Has a frame loaded before the others, and resolves once it has come. Rejects with an `ApiError` if it never will.
   * @param {number} number
   */
  async load(number) {
    this.#wanted = number;
    while (!this.frames[number]) await this.#next;
  }

  /**
   * The frames from the start up to one, once they have all come.
   * @param {number} number
   */
  async upTo(number) {
    while (this.complete <= number) await this.#next;
    return this.frames.slice(0, number + 1);
  }

  #loadMore() {
    while (this.frames[this.complete]) this.complete++;
    if (this.complete > this.last) return;
    this.#next = this.#loadPart();
    this.#next.then(
      () => this.dispatchEvent(new Event("part")),
      () => {}, // `load` and `upTo` report it to whoever needs the frames.
    );
  }

  async #loadPart() {
    for (;;) {
      const missing = this.frames[this.#wanted] ? this.complete : this.#wanted;
      const start = Math.max(FIRST_PART, missing - (missing % PART));
      try {
        const part = await this.#ask(`start=${start}&count=${PART - (start % PART)}`);
        for (const [index, frame] of part.frames.entries()) this.frames[start + index] = frame;
        return this.#loadMore();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const isUnreachable = error.status === 0 || error.status > 500;
        if (!error.retryAfter && !isUnreachable) throw error;
        await waitToRetry(error.retryAfter ?? RECONNECT_SECONDS);
      }
    }
  }
}
