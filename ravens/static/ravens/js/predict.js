// Predicts the view after a move, for previews and for the time until the server answers. It applies no rules of its
// own: the legal moves, the changes to the path and all figures come from the engine.

import { actionOf, cardsOf, isLoki, journeyOf, pileOf } from "./moves.js";
import { laidLoop, terrainBySpace } from "./path/geometry.js";

/** @import { LoopCard, Side, View } from "./types.js" */

/**
 * Puts a loop down on top of any slid card that juts out where it lies.
 * @param {View} view
 * @param {LoopCard} loop
 */
function addLoop(view, loop) {
  view.loops.push(loop);
  for (const card of view.row.slice(loop.column - 1, loop.column + 1))
    if (loop.level === 1 && card?.slid === loop.side) card.under = true;
}

/**
 * Returns the view with the land cards moved and the path updated. A removed card keeps its column until the server
 * answers.
 * @param {View} before
 * @param {string} move
 */
export function rearranged(before, move) {
  const view = { ...before, ...structuredClone({ row: before.row, loops: before.loops, players: before.players }) };
  const [action, first, second] = move.split(" ");
  const card = view.row[Number(first) - 1];
  const loop = view.loops.find(({ name }) => name === first);
  if (action === "rotate" && loop) [loop.near, loop.far] = [loop.far, loop.near];
  else if (action === "lay") addLoop(view, laidLoop(view, move));
  else if (!card) return view;
  else if (action === "rotate") [card.north, card.south] = [card.south, card.north];
  else if (action === "remove") card.leaving = true;
  else if (action === "slide") card.slid = /** @type {Side} */ (second);
  else if (action === "swap") {
    const other = view.row[Number(second) - 1] ?? card;
    const { north, south } = card;
    Object.assign(card, { north: other.north, south: other.south, origin: Number(second) });
    Object.assign(other, { north, south, origin: Number(first) });
  }

  const { drops = [], adds = [], at = 0 } = before.you?.previews[move] ?? {};
  const path = view.players[0].path.toSpliced(at, 0, ...adds).filter((space) => !drops.includes(space));
  view.players.forEach((player, seat) => {
    player.path = seat ? path.toReversed() : path;
    player.flown = player.path.indexOf(player.raven) + 1;
  });
  const terrain = terrainBySpace(view);
  view.spaces = Object.fromEntries(path.map((space) => [space, terrain[space]]));
  return view;
}

/**
 * Returns the view after the player's move, and the draws and discards that may follow before the server answers.
 * @param {{view: View, legal: string[]}} before
 * @param {string} move
 */
export function predict(before, move) {
  if (!before.view.you || !before.legal.includes(move)) return before;
  const view = rearranged(before.view, move);
  const { seat, previews } = before.view.you;
  const hand = [...before.view.you.hand];
  const me = view.players[seat];
  const action = actionOf(move);
  view.you = { seat, hand, drawn: null, previews: {} };

  for (const card of cardsOf(move)) {
    hand.splice(hand.indexOf(card), 1);
    me.hand[pileOf(card)] -= 1;
    (isLoki(card) ? me.spent : me.discards).push(card);
  }
  const journey = journeyOf(before.view, move, seat);
  if (journey) {
    const player = view.players[journey.raven];
    Object.assign(player, { raven: journey.to, flown: player.path.indexOf(journey.to) + 1, next_run: [] });
  }
  previews[move]?.left?.forEach((left, index) => (view.players[index].left = left));
  previews[move]?.runs.forEach((runs, index) => (view.players[index].runs = runs));

  if (action === "draw") {
    const pile = move === "draw loki" ? "loki" : "flight";
    hand.push(pile);
    me.hand[pile] += 1;
    if (pile === "flight" && !me.piles.flight) me.piles.flight = me.discards.splice(0).length;
    me.piles[pile] -= 1;
    me.to_draw -= 1;
  } else if (action === "discard") me.to_discard -= 1;
  else if (action === "extra" || (action === "end" && !view.last_turn)) {
    me.to_draw = action === "extra" ? view.constants.extra_draws : view.constants.turn_draws;
    Object.assign(view, { phase: "draw", extra: action === "extra" });
  }

  if (me.to_draw) return { view, legal: me.piles.loki ? ["draw flight", "draw loki"] : ["draw flight"] };
  return { view, legal: me.to_discard ? hand.map((card) => `discard ${card}`) : [] };
}
