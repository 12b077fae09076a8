// Loads the frames of a replay in parts, so that a long one can be used from its first part.

import { ApiError, waitToRetry } from "../api.js";

/** @import { Frame } from "../match/contract.js" */
/** @typedef {(query: string) => Promise<any>} AskForPart */

const FIRST_PART = 200;
const LATER_PARTS = 1000;
const RECONNECT_SECONDS = 3;

/** Dispatches "part" whenever `frames` has grown. */
export class ReplayParts extends EventTarget {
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
    /** @type {Frame[]} Those that have come so far. */
    this.frames = first.frames;
    /** @type {number} */
    this.last = first.total - 1;
    this.#loadMore();
  }

  /**
   * Resolves once a frame has come. Rejects with an `ApiError` if it never will.
   * @param {number} number
   */
  async until(number) {
    while (number >= this.frames.length) await this.#next;
  }

  #loadMore() {
    if (this.frames.length > this.last) return;
    this.#next = this.#loadPart();
    this.#next.then(
      () => this.dispatchEvent(new Event("part")),
      () => {}, // `until` reports it to whoever needs the frames.
    );
  }

  async #loadPart() {
    for (;;) {
      try {
        const part = await this.#ask(`start=${this.frames.length}&count=${LATER_PARTS}`);
        this.frames.push(...part.frames);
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
