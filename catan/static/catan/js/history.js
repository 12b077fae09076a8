// The events of the whole match: those that the board has animated, and earlier ones fetched from the shell.

import { ApiError } from "../../frontend/js/api.js";

/** @import { GameEvent, Host } from "./types.js" */

export class MatchHistory {
  /** @type {GameEvent[]} */
  #events = [];
  /** The number of the move up to which no event is missing. */
  #completeUntil = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {GameEvent[]} events Those of the next move. After a gap, they are left for `upTo` to fetch. */
  add(events) {
    if (events[0]?.n !== this.#completeUntil + 1) return;
    this.#events.push(...events);
    this.#completeUntil = events[events.length - 1].n;
  }

  /** @param {number} version */
  reaches(version) {
    return version <= this.#completeUntil;
  }

  /**
   * @param {number} version That of the state last rendered.
   * @returns {Promise<GameEvent[] | null>} Null if the events cannot be fetched now.
   */
  async upTo(version) {
    try {
      const fetched = this.reaches(version) ? [] : await this.host.history();
      if (!this.reaches(version)) [this.#events, this.#completeUntil] = [fetched, fetched.at(-1)?.n ?? 0];
    } catch (error) {
      if (error instanceof ApiError) return null;
      throw error;
    }
    return this.#events.filter(({ n }) => n <= version);
  }
}
