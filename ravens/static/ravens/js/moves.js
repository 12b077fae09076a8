// Parses moves: which cards a move uses, and where it sends a raven.

/** @import { View } from "./types.js" */

export const TERRAINS = ["forest", "mountain", "river", "snow", "wheat"];
export const LOKI_CARDS = ["forward/back", "rotate/remove", "swap/slide", "extra/loop"];

/** @param {string} card */
export const isLoki = (card) => card.includes("/");

/** @param {string} card */
export const pileOf = (card) => (isLoki(card) ? "loki" : "flight");

/** @param {string} move */
export const actionOf = (move) => move.split(" ")[0];

/**
 * The cards that a move takes from the hand.
 * @param {string} move
 */
export function cardsOf(move) {
  const [action, ...words] = move.split(" ");
  if (action === "fly" || action === "discard") return words;
  return LOKI_CARDS.filter((card) => card.split("/").includes(action));
}

/**
 * The legal flight with this card, alone or as a pair.
 * @param {string[]} legal
 * @param {string} card
 */
export function flightWith(legal, card) {
  return legal.find((move) => move === `fly ${card}` || move === `fly ${card} ${card}`);
}

/**
 * Returns the raven that a move affects and the spaces that it passes, or null if no raven moves.
 * @param {View} view
 * @param {string} move
 * @param {number} seat
 * @returns {{raven: number, via: string[], to: string} | null}
 */
export function journeyOf(view, move, seat) {
  const action = actionOf(move);
  const raven = action === "back" ? 1 - seat : seat;
  const { path, flown, next_run: run } = view.players[raven];
  /** @type {Record<string, string[]>} */
  const ways = { fly: run, forward: path.slice(flown, flown + 1), back: [path[flown - 2] ?? "start"] };
  const via = ways[action] ?? [];
  return via.length ? { raven, via, to: via[via.length - 1] } : null;
}

/**
 * Returns a land card rotated by 180 degrees.
 * @param {string} land A land card such as `snow/river`.
 */
export const turned = (land) => land.split("/").reverse().join("/");
