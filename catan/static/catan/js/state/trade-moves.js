// Turns the cards of a trade into the words of a move, and back.

import { RESOURCES, sizeOf, spread, tally } from "../cards.js";

/** @import { Cards, Terms } from "../types.js" */

/**
 * Writes both sides of a trade. An empty side becomes "any", which makes an offer an open one.
 * @param {Terms} terms
 */
export const writeTerms = ({ give, get }) => [give, get].map((cards) => spread(cards).join(" ") || "any").join(" for ");

/** @param {string[]} words The words of an offer, a counter or a bank trade, after the first. @returns {Terms} */
export function readTerms(words) {
  const middle = words.indexOf("for");
  const sides = middle < 0 ? [words.slice(0, 1), words.slice(1)] : [words.slice(0, middle), words.slice(middle + 1)];
  const [give, get] = sides.map((side) => tally(side.filter((word) => word !== "any")));
  return { give, get };
}

/** @param {Cards} lots @param {Cards} rates @returns {Cards} The cards that the lots consist of. */
export const cardsOfLots = (lots, rates) =>
  Object.fromEntries(Object.entries(lots).map(([name, count]) => [name, count * rates[name]]));

/**
 * Returns the lots that a draft stands for at the bank. A lot that is only begun is filled up, and a single resource
 * pays for all the cards wanted, so that one click on a card is enough.
 * @param {Terms} draft
 * @param {Cards} rates
 * @returns {Cards}
 */
export function lotsOf({ give, get }, rates) {
  const names = RESOURCES.filter((name) => give[name]);
  const least = names.length === 1 ? sizeOf(get) : 0;
  return Object.fromEntries(names.map((name) => [name, Math.max(least, Math.ceil(give[name] / rates[name]))]));
}
