// Applies events to a view, so that a move can be shown step by step. Only the visible effects are applied; the next
// view from the server replaces the result.

import { plus, sizeOf, sum } from "../cards.js";

/** @import { Cards, GameEvent, Tile, View } from "../types.js" */

/** @param {View} view @param {number} seat */
const privateViewsOf = (view, seat) =>
  [view.you, view.hands?.[seat]].flatMap((known) => (known?.seat === seat ? known : []));

/** @param {View} view @param {number} seat @param {Cards} cards */
function gain(view, seat, cards, times = 1) {
  view.players[seat].hand_size += times * sizeOf(cards);
  for (const privateView of privateViewsOf(view, seat)) privateView.hand = plus(privateView.hand, cards, times);
}

/** @param {View} view @param {number} from @param {number} to @param {Cards} cards */
function transfer(view, from, to, cards) {
  gain(view, from, cards, -1);
  gain(view, to, cards);
}

/** @param {string[]} places @param {string[]} gone */
const without = (places, gone) => places.filter((place) => !gone.includes(place));

/** @param {View} view @param {string} hex @param {Tile | null} tile */
function setTile(view, hex, tile) {
  if (tile) view.hexes[hex] = { coastal: false, threats: [], irrigation: null, afforest: false, ...tile };
  else delete view.hexes[hex];
}

/** @param {View} view @param {GameEvent} event */
function answer(view, { type, seat, give, get }) {
  if (view.offer) view.offer.answers[seat] = { answer: /** @type {"accept"} */ (type), give, get };
}

/** @param {View} view @param {GameEvent} event */
function improve(view, { seat, cost, hex, after }) {
  gain(view, seat, cost, -1);
  setTile(view, hex, after);
}

/** @type {Record<string, "roads" | "settlements" | "cities" | "dikes" | "vaccinated">} */
const LISTS = { road: "roads", settlement: "settlements", city: "cities", dike: "dikes", vaccination: "vaccinated" };

/** @type {Record<string, (view: View, event: GameEvent) => unknown>} */
const EFFECTS = {
  turn(view, { seat, round, paired = false }) {
    Object.assign(view, { turn: seat, round, paired });
    // Only the next view says whose paired turn follows a new roll.
    if (paired) Object.assign(view, { phase: "build", paired_seat: seat });
    else Object.assign(view, { phase: "roll", rolled: false, roller: seat, paired_seat: null });
  },
  roll(view, { dice }) {
    Object.assign(view, { dice, rolled: true });
    const left = view.dice_left;
    if (!left) return;
    left.totals[sum(dice)] -= 1;
    left.doubles = left.doubles.filter((face) => face !== dice[0] || face !== dice[1]);
    left.until_shuffle -= 1;
  },
  produce(view, { gains }) {
    for (const { seat, resource, count } of gains) gain(view, seat, { [resource]: count });
  },
  take: (view, { seat, cards }) => gain(view, seat, cards),
  plenty: (view, { seat, cards }) => gain(view, seat, cards),
  discard: (view, { seat, cards }) => gain(view, seat, cards, -1),
  pay: (view, { seat, cost }) => gain(view, seat, cost, -1),
  robber: (view, { hex }) => (view.robber = hex),
  steal: (view, { seat, victim, resource }) => transfer(view, victim, seat, { [resource ?? "resource"]: 1 }),
  build(view, { seat, piece, at, cost }) {
    const player = view.players[seat];
    gain(view, seat, cost, -1);
    player.settlements = without(player.settlements, [at]);
    player[LISTS[piece]] = [...without(player[LISTS[piece]], [at]), at];
  },
  buy(view, { seat, cost, card }) {
    gain(view, seat, cost, -1);
    view.players[seat].card_count += 1;
    for (const privateView of privateViewsOf(view, seat)) privateView.fresh.push(card);
  },
  play(view, { seat, card }) {
    view.players[seat].card_count -= 1;
    for (const privateView of privateViewsOf(view, seat)) privateView.cards.splice(privateView.cards.indexOf(card), 1);
  },
  monopoly(view, { seat, resource, taken }) {
    for (const [victim, count] of taken.entries()) transfer(view, victim, seat, { [resource]: count });
  },
  bank(view, { seat, give, get }) {
    gain(view, seat, give, -1);
    gain(view, seat, get);
  },
  offer: (view, { give, get, open }) => (view.offer = { give, get, open, answers: view.players.map(() => null) }),
  accept: answer,
  decline: answer,
  counter: answer,
  withdraw: (view) => (view.offer = null),
  lapse: (view) => (view.offer = null),
  trade(view, { seat, partner, give, get }) {
    transfer(view, seat, partner, give);
    transfer(view, partner, seat, get);
    view.offer = null;
  },
  longest_road: (view, { seat }) => (view.longest_road = seat),
  largest_army: (view, { seat }) => (view.largest_army = seat),
  irrigate: improve,
  afforest: improve,
  reclaim(view, { hex, after, dikes, harbours }) {
    setTile(view, hex, after);
    for (const { seat, at } of dikes) view.players[seat].dikes = without(view.players[seat].dikes, [at]);
    for (const name of harbours) delete view.harbours[name];
  },
  damage(view, { hexes, losses, harbours, robber }) {
    for (const { hex, after } of hexes) setTile(view, hex, after);
    for (const name of harbours) delete view.harbours[name];
    if (robber) view.robber = null;
    for (const loss of losses) {
      const player = view.players[loss.seat];
      player.settlements = [...without(player.settlements, loss.settlements), ...loss.downgraded];
      player.cities = without(player.cities, [...loss.cities, ...loss.downgraded]);
      player.vaccinated = without(player.vaccinated, loss.markers);
      player.roads = without(player.roads, loss.roads);
      gain(view, loss.seat, loss.cards, -1);
    }
  },
};

/** @param {View} view @param {GameEvent[]} events @returns {View} A new view. */
export function applyEvents(view, events) {
  if (!events.length) return view;
  const next = structuredClone(view);
  for (const event of events) EFFECTS[event.type]?.(next, event);
  return next;
}
