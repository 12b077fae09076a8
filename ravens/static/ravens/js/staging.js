// Shows moves happening: cards travel, the path changes, ravens fly.

import { html } from "../../frontend/js/dom.js";
import { actionPicture, cardPicture, ravenPicture } from "./cards.js";
import { rearranged } from "./forecast.js";
import { heldCards } from "./hand.js";
import { sentenceFor } from "./log.js";
import { actionOf, cardsOf, journeyOf } from "./moves.js";
import { ACTIONS } from "./names.js";
import { REARRANGE_MS } from "./path.js";

/** @import { Table } from "./table.js" */
/** @import { GameEvent, Match, View } from "./types.js" */

const TRAVEL_MS = 340;
const ANNOUNCE_MS = 1500;
const REARRANGING = ["rotate", "remove", "swap", "slide", "lay"];

/** @param {number} ms */
const pause = (ms) => (ms ? new Promise((resolve) => setTimeout(resolve, ms)) : Promise.resolve());

/**
 * Shows an element over the table for the length of an animation.
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {number} ms
 */
async function flash(table, element, frames, ms) {
  const duration = ms * table.host.pace();
  if (!duration) return;
  element.ariaHidden = "true";
  table.element.append(element);
  await Promise.allSettled([element.animate(frames, { duration, easing: "ease-in-out" }).finished]);
  element.remove();
}

/**
 * The keyframe of a card that lies on an element.
 * @param {Table} table
 * @param {Element} place
 */
function frameOn(table, place) {
  const [outer, { x, y, width, height }] = [table.element, place].map((element) => element.getBoundingClientRect());
  const scale = Math.min(width, height, 100) / 100;
  return { translate: `${x - outer.x + width / 2}px ${y - outer.y + height / 2}px`, scale };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} pile
 */
function pileFrame(table, seat, pile) {
  const parts = table.partsOf(seat);
  const found = parts.piles.querySelector(`[data-key="${pile}"] .rv-card`);
  return frameOn(table, found?.clientWidth ? found : parts.hand);
}

/**
 * @param {Table} table
 * @param {string} card
 * @param {Keyframe[]} frames
 * @param {number} [ms]
 */
function travel(table, card, frames, ms = TRAVEL_MS) {
  return flash(table, html("div", { class: "rv-travelling" }, cardPicture(card)), frames, ms);
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 * @param {number} [ms]
 */
function announce(table, event, ms = ANNOUNCE_MS) {
  const picture = event.type in ACTIONS ? actionPicture(event.type) : event.seat !== undefined && ravenPicture(event.seat);
  const banner = html("div", { class: "rv-banner" }, picture, sentenceFor(table.host, event));
  const [hidden, shown] = [{ opacity: 0, scale: 0.85 }, { opacity: 1, scale: 1 }];
  return flash(table, banner, [hidden, { ...shown, offset: 0.08 }, { ...shown, offset: 0.92 }, hidden], ms);
}

/**
 * @param {Table} table
 * @param {string} action
 */
function sound({ host }, action) {
  if (action === "fly") host.sound("fly");
  else if (action in ACTIONS) host.sound("magic");
  else if (action !== "end") host.sound("card");
}

/**
 * Draws the table's new state, with the raven's flight or the cards' movement that led to it.
 * @param {Table} table
 * @param {View} before
 * @param {string} action
 * @param {number} seat
 */
async function settle(table, before, action, seat) {
  const journey = journeyOf(before, action, seat);
  const pace = table.host.pace();
  table.draw();
  if (journey) await table.path.birds.fly(journey.raven, [before.players[journey.raven].raven, ...journey.via], pace);
  else if (REARRANGING.includes(action)) await pause(REARRANGE_MS * pace);
}

/**
 * Shows my own move at once, before the server has answered.
 * @param {Table} table
 * @param {View} before
 * @param {string} move
 */
export function stageOwn(table, before, move) {
  const { seat } = table;
  const action = actionOf(move);
  sound(table, action);
  for (const [index, card] of cardsOf(move).entries()) {
    const place = table.near.hand.querySelectorAll(`.raised[data-card="${card}"]`)[index] ?? table.near.hand;
    travel(table, card, [frameOn(table, place), pileFrame(table, seat, "played")]);
  }
  if (action === "draw") {
    const pile = move.split(" ")[1];
    table.draw();
    const place = [...table.near.hand.querySelectorAll("[data-card]")].at(-1) ?? table.near.hand;
    travel(table, pile, [pileFrame(table, seat, pile), frameOn(table, place)], TRAVEL_MS * 0.7);
    return Promise.resolve();
  }
  // A change of the path was on show as the preview already.
  return settle(table, before, REARRANGING.includes(action) ? "end" : action, seat);
}

/**
 * The state after an event, with each row card knowing the column that it came from.
 * @param {Match} after
 * @param {GameEvent} event
 * @returns {Match}
 */
function traced(after, { type, column, columns, gap }) {
  /** @param {number} now */
  const origin = (now) => {
    if (type === "swap" && columns.includes(now)) return columns[0] + columns[1] - now;
    return type === "remove" && !gap && now >= column ? now + 1 : now;
  };
  const row = after.view.row.map((card, index) => card && { ...card, origin: origin(index + 1) });
  return { ...after, view: { ...after.view, row } };
}

/**
 * Shows somebody else's cards leaving or reaching their hand.
 * @param {Table} table
 * @param {GameEvent} event
 */
async function showCards(table, event) {
  const hand = frameOn(table, table.partsOf(event.seat).hand);
  if (event.type === "draw") return travel(table, event.pile, [pileFrame(table, event.seat, event.pile), hand], TRAVEL_MS * 0.7);
  if (event.type in ACTIONS) {
    announce(table, event, ANNOUNCE_MS * 1.3);
    return pause(TRAVEL_MS * 2 * table.host.pace());
  }
  /** @type {string[]} */
  const cards = event.cards ?? (event.card ? [event.card] : []);
  const { clientWidth: width, clientHeight: height } = table.element;
  cards.forEach((card, index) => {
    const shown = { translate: `${width * (width > height ? 0.5 : 0.8) - index * 40}px ${Math.min(130, height / 4)}px`, scale: 0.8 };
    const frames = [hand, { ...shown, offset: 0.25 }, { ...shown, offset: 0.75 }, pileFrame(table, event.seat, "played")];
    travel(table, card, frames, TRAVEL_MS * 3);
  });
  return pause(cards.length ? TRAVEL_MS * table.host.pace() : 0);
}

/**
 * Turns the card that I have just drawn face up.
 * @param {Table} table
 * @param {string} card
 */
function turnUp(table, card) {
  const key = heldCards(table.now.view, table.seat).findLast((held) => held.card === card)?.key;
  const picture = table.near.hand.querySelector(`[data-key="${key}"] .rv-card`);
  picture?.animate({ scale: ["0 1.1", "1 1"] }, { duration: TRAVEL_MS * table.host.pace(), easing: "ease-out" });
}

/**
 * Shows one move's events and leaves the table on the state after them.
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {Match} after
 */
export async function stageEvents(table, events, after) {
  const event = events.find(({ type }) => type !== "reshuffle" && type !== "out_of_time");
  const { match } = table;
  if (!event || !match) return;
  const own = event.seat === match.seat && actionOf(table.sent[0]?.move ?? "") === event.type;
  table.hint = null;
  if (own) await table.sent[0].shown;
  else {
    if (event.seat === match.seat) table.choice = {};
    sound(table, event.type);
    if (event.type === "remove") {
      table.match = { ...match, view: rearranged(match.view, `remove ${event.column}`) };
      table.draw();
    }
    await showCards(table, event);
  }

  // A new race's table would give away the ending, so it waits for the announcements.
  if (!events.some(({ type }) => type === "new_race")) {
    if (own) table.sent.shift();
    table.match = traced(after, event);
    await settle(table, match.view, own && event.type !== "remove" ? "end" : event.type, event.seat);
    if (event.type === "draw" && event.card && event.seat === table.seat) turnUp(table, event.card);
  }
  for (const news of events.filter(({ type }) => ["home", "tie_break", "new_race"].includes(type))) {
    if (news.type === "home") table.host.sound(news.seat === match.seat ? "gain" : "loss");
    await announce(table, news, news.type === "home" ? ANNOUNCE_MS : ANNOUNCE_MS * 1.6);
  }
}
