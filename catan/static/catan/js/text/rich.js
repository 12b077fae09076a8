// Sentences with inline pictures. Players, cards and dice are written as tags, which are expanded after translation. A
// player's name is inserted last, so it is never parsed for tags.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { dice, icon, seatMark } from "../art.js";
import { RESOURCES, sum } from "../cards.js";
import { CARD_NAMES } from "./names.js";

/** @import { Cards, Host } from "../types.js" */

const TAG_DELIMITER = "\ue000";

/** @param {...(string | number)} words */
const tag = (...words) => TAG_DELIMITER + words.join(" ") + TAG_DELIMITER;

/** @param {number} seat */
export const seatTag = (seat) => tag("seat", seat);

/** @param {number[]} faces */
export const diceTag = (faces) => tag("dice", ...faces);

/** @param {string} name */
export const cardTag = (name) => tag("card", name);

/** @param {Cards} cards */
export const cardTags = (cards) =>
  RESOURCES.filter((name) => cards[name]).map((name) => tag("card", name, cards[name]));

/** @param {Cards} cards */
export const cardsTag = (cards) => listOf(cardTags(cards));

/** @param {string} name @param {string | number} [count] */
export function cardWords(name, count) {
  return count === undefined ? CARD_NAMES[name] : _("%(count)s %(resource)s", { count, resource: CARD_NAMES[name] });
}

/** @param {string} words @param {Host} host */
function expand(words, host) {
  const [kind, ...values] = words.split(" ");
  const numbers = values.map(Number);
  if (kind === "seat")
    return html("b", { class: "ct-name" }, seatMark(numbers[0]), html("bdi", {}, host.name(numbers[0])));
  if (kind === "dice") return html("b", { class: "ct-term" }, sum(numbers), dice(numbers));
  return html("span", { class: "ct-term" }, icon(values[0]), cardWords(values[0], values[1]));
}

/** @param {string} sentence @param {Host} host */
export function rich(sentence, host) {
  const parts = sentence.split(TAG_DELIMITER).map((part, index) => (index % 2 ? expand(part, host) : part));
  return html("span", { class: "ct-rich" }, parts);
}

/** @param {string} sentence @param {Host} host */
export const plain = (sentence, host) => rich(sentence, host).textContent ?? "";
