// Sums over a whole match, for its statistics.

import { plus, sizeOf, sum } from "../cards.js";

/** @import { Cards, Frame, GameEvent, View } from "../types.js" */
/** @typedef {{events: GameEvent[], view: View}} Step A replay's frame, or all the events so far with the latest view. */
/**
 * @typedef {{settlements: number, cities: number, downgraded: number, roads: number, markers: number, cards: number}} Loss
 */

/** @param {Step[]} frames @param {string} type */
const eventsOf = (frames, type) => frames.flatMap(({ events }) => events.filter((event) => event.type === type));

/**
 * Counts the production rolls, indexed by the sum of the dice.
 * @param {Step[]} frames
 */
export function rollCounts(frames) {
  const counts = Array(13).fill(0);
  for (const { dice } of eventsOf(frames, "roll")) counts[sum(dice)] += 1;
  return /** @type {number[]} */ (counts);
}

/**
 * Totals each seat's income, including gold, and its losses to the robber and to sevens.
 * @param {Step[]} frames
 */
export function incomes(frames) {
  const seats = frames[0].view.players.map(() => ({
    cards: /** @type {Cards} */ ({}),
    blocked: 0,
    robbed: 0,
    discarded: 0,
  }));
  for (const { gains, blocked } of eventsOf(frames, "produce")) {
    for (const { seat, resource, count } of gains) seats[seat].cards = plus(seats[seat].cards, { [resource]: count });
    for (const { seat, count } of blocked) seats[seat].blocked += count;
  }
  for (const { seat, cards } of eventsOf(frames, "take")) seats[seat].cards = plus(seats[seat].cards, cards);
  for (const { victim } of eventsOf(frames, "steal")) seats[victim].robbed += 1;
  for (const { seat, cards } of eventsOf(frames, "discard")) seats[seat].discarded += sizeOf(cards);
  return seats;
}

/**
 * Returns every seat's points at the end of each round. Set-up counts as round 0.
 * @param {Frame[]} frames
 */
export function pointsByRound(frames) {
  const isBefore = (/** @type {Frame} */ frame) => frame.view.phase === "setup" || frame === frames[0];
  const rounds = new Map(frames.map((frame) => [frame.view.round - Number(isBefore(frame)), frame.points]));
  return [...rounds].map(([round, points]) => ({ round, points }));
}

/**
 * Counts how often one kind of catastrophe threatened and hit, and totals each seat's losses to it.
 * @param {Step[]} frames
 * @param {string} name
 */
export function catastropheTotals(frames, name) {
  const ofKind = (/** @type {string} */ type) =>
    eventsOf(frames, type).filter(({ catastrophe }) => catastrophe === name);
  /** @type {Loss[]} */
  const losses = frames[0].view.players.map(() => ({
    settlements: 0,
    cities: 0,
    downgraded: 0,
    roads: 0,
    markers: 0,
    cards: 0,
  }));
  for (const loss of ofKind("damage").flatMap((event) => event.losses)) {
    const total = losses[loss.seat];
    for (const key of /** @type {const} */ (["settlements", "cities", "downgraded", "roads", "markers"]))
      total[key] += loss[key].length;
    total.cards += sizeOf(loss.cards);
  }
  return { threats: ofKind("threat").length, hits: ofKind("damage").length, losses };
}
