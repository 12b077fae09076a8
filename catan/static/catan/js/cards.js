// Arithmetic on sets of cards.

/** @import { Cards } from "./types.js" */

export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];
export const DEVELOPMENTS = ["knight", "roadbuilding", "plenty", "monopoly", "point"];
/**
 * The card picture for what each terrain yields.
 * @type {Record<string, string | undefined>}
 */
export const YIELDS = {
  forest: "wood",
  hills: "brick",
  pasture: "wool",
  fields: "grain",
  mountains: "ore",
  gold: "any",
};

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Cards} cards */
export const sizeOf = (cards) => sum(Object.values(cards));

/**
 * Turns counts into a list with one name for each card, in the order that the notation uses.
 * @param {Cards} cards
 */
export const spread = (cards) => RESOURCES.flatMap((name) => Array.from({ length: cards[name] ?? 0 }, () => name));

/** @param {string[]} names @returns {Cards} */
export const tally = (names) => names.reduce((cards, name) => plus(cards, { [name]: 1 }), {});

/**
 * Adds `more` to `cards`, `times` times. Counts of zero or less are dropped.
 * @param {Cards} cards
 * @param {Cards} more
 * @returns {Cards}
 */
export function plus(cards, more, times = 1) {
  const names = Object.keys({ ...cards, ...more });
  const counts = names.map((name) => /** @type {const} */ ([name, (cards[name] ?? 0) + times * (more[name] ?? 0)]));
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/**
 * Returns the cards of a price that a hand does not have.
 * @param {Cards} hand
 * @param {Cards} price
 */
export const lacking = (hand, price) => plus(price, hand, -1);
