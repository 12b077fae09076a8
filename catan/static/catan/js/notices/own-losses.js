// The catastrophes that have cost the player something. The browser remembers which of them they have dismissed.

import { preference, savePreference } from "../../../frontend/js/preferences.js";

/** @import { GameEvent } from "../types.js" */
/** @typedef {{roll: GameEvent, damage: GameEvent}} Strike A catastrophe's second roll, and the damage that it did. */

/** Pairs of a match's id and the last move whose loss was dismissed, for the matches with the latest dismissals. */
const DISMISSED = "catan.dismissed-losses";
const MOST_MATCHES = 200;

/** @returns {[string, number][]} */
const dismissals = () => preference(DISMISSED, []);

/**
 * The seats that a catastrophe cost something. The events of older matches lack `affected`.
 * @param {Strike} strike
 * @returns {number[]}
 */
export const affectedBy = ({ roll, damage }) =>
  roll.affected ?? damage.losses.map((/** @type {GameEvent} */ loss) => loss.seat);

/** @param {GameEvent[]} events @returns {Strike[]} */
export const strikesIn = (events) =>
  events.flatMap((damage, index) => (damage.type === "damage" ? { roll: events[index - 1], damage } : []));

export class OwnLosses {
  /** @type {Map<number, Strike>} */
  #byMove = new Map();

  /** @param {string} matchId */
  constructor(matchId) {
    this.matchId = matchId;
  }

  /** @param {Strike[]} strikes @param {number | null} seat */
  add(strikes, seat) {
    for (const strike of strikes)
      if (seat !== null && affectedBy(strike).includes(seat)) this.#byMove.set(strike.roll.n, strike);
  }

  /** The losses that have not been dismissed, with the latest first. */
  get unread() {
    if (!this.#byMove.size) return [];
    const until = new Map(dismissals()).get(this.matchId) ?? 0;
    return [...this.#byMove.values()].filter(({ roll }) => roll.n > until).sort((a, b) => b.roll.n - a.roll.n);
  }

  dismiss() {
    const [latest] = this.unread;
    if (!latest) return;
    const others = dismissals().filter(([id]) => id !== this.matchId);
    savePreference(DISMISSED, [...others, [this.matchId, latest.roll.n]].slice(-MOST_MATCHES));
  }
}
