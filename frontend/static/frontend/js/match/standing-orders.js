// The viewer's standing orders. The server keeps and follows them; the browser remembers the choice for new matches.

import { api, ApiError } from "../api.js";
import { preference, savePreference } from "../preferences.js";
import { toast } from "../toast.js";
import { seatName } from "./labels.js";

/** @import { Match } from "./contract.js" */
/** @import { Switch } from "./table-settings.js" */
/** @typedef {{name: string, title: string, per_seat: boolean, usual: boolean}} Order */

export class StandingOrders {
  /** @type {Match | null} The newest state, which the board may not show yet. */
  #match = null;
  /** Changes are sent one after another, because each replaces the whole list. */
  #sending = Promise.resolve();
  #hasSentUsual = false;

  /** @param {Order[]} known */
  constructor(known) {
    this.known = known;
  }

  /** @param {Match} match */
  follow(match) {
    if (this.#match && match.revision < this.#match.revision) return;
    this.#match = match;
    if (match.orders !== null || !this.#isPlaying() || !this.known.length || this.#hasSentUsual) return;
    this.#hasSentUsual = true;
    // If this fails, the next update tries again.
    this.#send((orders) => orders).catch(() => (this.#hasSentUsual = false));
  }

  /** @param {string} order */
  has(order) {
    return this.#current().includes(order);
  }

  /**
   * @param {string} order
   * @param {boolean} on
   */
  async set(order, on) {
    try {
      await this.#send((orders) => [...orders.filter((other) => other !== order), ...(on ? [order] : [])]);
      if (!order.includes(":")) savePreference(this.#key(order), on);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message, { tone: "error" });
    }
  }

  /** @returns {Switch[]} */
  switches() {
    const match = this.#match;
    if (!match || !this.#isPlaying()) return [];
    const others = [...match.seats.keys()].filter((seat) => seat !== match.seat);
    const labelled = this.known.flatMap(({ name, title, per_seat }) =>
      per_seat
        ? others.map((seat) => [`${name}:${seat}`, title.replace("%(name)s", () => seatName(match, seat))])
        : [[name, title]],
    );
    return labelled.map(([order, label]) => ({
      label,
      on: this.has(order),
      set: (on) => this.set(order, on).then(() => this.has(order)),
    }));
  }

  #isPlaying() {
    return this.#match?.status === "running" && this.#match.seat !== null;
  }

  /** @param {string} order */
  #key(order) {
    return `${this.#match?.game}.order.${order}`;
  }

  #current() {
    if (!this.#isPlaying()) return [];
    const usual = () => this.known.filter((order) => !order.per_seat && preference(this.#key(order.name), order.usual));
    return this.#match?.orders ?? usual().map((order) => order.name);
  }

  /** @param {(orders: string[]) => string[]} change */
  #send(change) {
    const sent = this.#sending.then(async () =>
      this.follow(await api("PUT", `matches/${this.#match?.id}/orders/`, { orders: change(this.#current()) })),
    );
    this.#sending = sent.catch(() => {});
    return sent;
  }
}
