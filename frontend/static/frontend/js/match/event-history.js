// All of a match's events. A snapshot has only the latest, so these are fetched when a board asks for them.

import { api } from "../api.js";

/** @import { GameEvent, Match } from "./contract.js" */

export class EventHistory {
  /** @type {GameEvent[]} */
  #events = [];
  #fetchedUntil = 0;

  /** @param {Match} match */
  async upTo({ id, version }) {
    while (this.#fetchedUntil < version) {
      const { events, next } = await api("GET", `matches/${id}/events/?after=${this.#fetchedUntil}`);
      // Another call may have added some of these while this one waited.
      this.#events.push(...events.filter((/** @type {GameEvent} */ event) => event.n > this.#fetchedUntil));
      this.#fetchedUntil = Math.max(this.#fetchedUntil, next ?? Math.max(version, events.at(-1)?.n ?? 0));
    }
    return this.#events.filter((event) => event.n <= version);
  }
}
