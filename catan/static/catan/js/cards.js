// Counting cards.

/** @import { Cards } from "./types.js" */

export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];
export const DEVELOPMENTS = ["knight", "roadbuilding", "plenty", "monopoly", "point"];
/** The picture that stands for each terrain's yield. @type {Record<string, string | undefined>} */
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

/** One word a card, in the order of the notation. @param {Cards} cards */
export const spread = (cards) => RESOURCES.flatMap((name) => Array.from({ length: cards[name] ?? 0 }, () => name));

/** @param {string[]} names @returns {Cards} */
export const tally = (names) => names.reduce((cards, name) => plus(cards, { [name]: 1 }), {});

/** Counts that fall to zero or below are left out. @param {Cards} cards @param {Cards} more @returns {Cards} */
export function plus(cards, more, times = 1) {
  const names = Object.keys({ ...cards, ...more });
  const counts = names.map((name) => /** @type {const} */ ([name, (cards[name] ?? 0) + times * (more[name] ?? 0)]));
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/** What a hand lacks to pay a price. @param {Cards} hand @param {Cards} price */
export const lacking = (hand, price) => plus(price, hand, -1);
