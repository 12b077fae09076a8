// Animates moves: cards travelling, changes to the path, and the ravens' flights.

import { html } from "../../frontend/js/dom.js";
import { actionPicture, cardPicture, ravenPicture } from "./art.js";
import { heldCards } from "./controls/hand.js";
import { actionOf, cardsOf, journeyOf } from "./moves.js";
import { REARRANGE_MS } from "./path/path.js";
import { rearranged } from "./predict.js";
import { sentenceFor } from "./text/log.js";
import { ACTIONS } from "./text/names.js";

/** @import { RavensBoard } from "./ravens-board.js" */
/** @import { GameEvent, Match, View } from "./types.js" */

const TRAVEL_MS = 340;
const ANNOUNCE_MS = 1500;
const REARRANGING = ["rotate", "remove", "swap", "slide", "lay"];

/** @param {number} ms */
const pause = (ms) => (ms ? new Promise((resolve) => setTimeout(resolve, ms)) : Promise.resolve());

/**
 * Shows an element over the board for the length of an animation.
 * @param {RavensBoard} board
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {number} ms
 */
async function flash(board, element, frames, ms) {
  const duration = ms * board.host.pace();
  if (!duration) return;
  element.ariaHidden = "true";
  board.element.append(element);
  await Promise.allSettled([element.animate(frames, { duration, easing: "ease-in-out" }).finished]);
  element.remove();
}

/**
 * Returns the keyframe that puts a travelling card on top of an element.
 * @param {RavensBoard} board
 * @param {Element} place
 */
function frameOn(board, place) {
  const [outer, { x, y, width, height }] = [board.element, place].map((element) => element.getBoundingClientRect());
  const scale = Math.min(width, height, 100) / 100;
  return { translate: `${x - outer.x + width / 2}px ${y - outer.y + height / 2}px`, scale };
}

/**
 * @param {RavensBoard} board
 * @param {number} seat
 * @param {string} pile
 */
function pileFrame(board, seat, pile) {
  const parts = board.partsOf(seat);
  const found = parts.piles.querySelector(`[data-key="${pile}"] .rv-card`);
  return frameOn(board, found?.clientWidth ? found : parts.hand);
}

/**
 * @param {RavensBoard} board
 * @param {string} card
 * @param {Keyframe[]} frames
 * @param {number} [ms]
 */
function travel(board, card, frames, ms = TRAVEL_MS) {
  return flash(board, html("div", { class: "rv-travelling" }, cardPicture(card)), frames, ms);
}

/**
 * @param {RavensBoard} board
 * @param {GameEvent} event
 * @param {number} [ms]
 */
function announce(board, event, ms = ANNOUNCE_MS) {
  const picture =
    event.type in ACTIONS ? actionPicture(event.type) : event.seat !== undefined && ravenPicture(event.seat);
  const banner = html("div", { class: "rv-banner" }, picture, sentenceFor(board.host, event));
  const [hidden, shown] = [
    { opacity: 0, scale: 0.85 },
    { opacity: 1, scale: 1 },
  ];
  return flash(board, banner, [hidden, { ...shown, offset: 0.08 }, { ...shown, offset: 0.92 }, hidden], ms);
}

/**
 * @param {RavensBoard} board
 * @param {string} action
 */
function sound({ host }, action) {
  if (action === "fly") host.sound("fly");
  else if (action in ACTIONS) host.sound("magic");
  else if (action !== "end") host.sound("card");
}

/**
 * Draws the new state, and animates the flight or the movement of land cards that led to it.
 * @param {RavensBoard} board
 * @param {View} before
 * @param {string} action
 * @param {number} seat
 */
async function drawAfterMove(board, before, action, seat) {
  const journey = journeyOf(before, action, seat);
  const pace = board.host.pace();
  board.draw();
  if (journey) await board.path.ravens.fly(journey.raven, [before.players[journey.raven].raven, ...journey.via], pace);
  else if (REARRANGING.includes(action)) await pause(REARRANGE_MS * pace);
}

/**
 * Animates the player's own move at once, before the server has answered.
 * @param {RavensBoard} board
 * @param {View} before
 * @param {string} move
 */
export function animateOwnMove(board, before, move) {
  const { seat } = board;
  const action = actionOf(move);
  sound(board, action);
  for (const [index, card] of cardsOf(move).entries()) {
    const place = board.near.hand.querySelectorAll(`.raised[data-card="${card}"]`)[index] ?? board.near.hand;
    travel(board, card, [frameOn(board, place), pileFrame(board, seat, "played")]);
  }
  if (action === "draw") {
    const pile = move.split(" ")[1];
    board.draw();
    const place = [...board.near.hand.querySelectorAll("[data-card]")].at(-1) ?? board.near.hand;
    travel(board, pile, [pileFrame(board, seat, pile), frameOn(board, place)], TRAVEL_MS * 0.7);
    return Promise.resolve();
  }
  // A change to the path was already shown as the preview, so it is not animated again.
  return drawAfterMove(board, before, REARRANGING.includes(action) ? "end" : action, seat);
}

/**
 * Returns the match after an event, with each row card's `origin` set to its previous column.
 * @param {Match} after
 * @param {GameEvent} event
 * @returns {Match}
 */
function withCardOrigins(after, { type, column, columns, gap }) {
  /** @param {number} now */
  const origin = (now) => {
    if (type === "swap" && columns.includes(now)) return columns[0] + columns[1] - now;
    return type === "remove" && !gap && now >= column ? now + 1 : now;
  };
  const row = after.view.row.map((card, index) => card && { ...card, origin: origin(index + 1) });
  return { ...after, view: { ...after.view, row } };
}

/**
 * Animates cards leaving or entering a hand, for a move that was not made on this page.
 * @param {RavensBoard} board
 * @param {GameEvent} event
 */
async function showCards(board, event) {
  const hand = frameOn(board, board.partsOf(event.seat).hand);
  if (event.type === "draw")
    return travel(board, event.pile, [pileFrame(board, event.seat, event.pile), hand], TRAVEL_MS * 0.7);
  if (event.type in ACTIONS) {
    announce(board, event, ANNOUNCE_MS * 1.3);
    return pause(TRAVEL_MS * 2 * board.host.pace());
  }
  /** @type {string[]} */
  const cards = event.cards ?? (event.card ? [event.card] : []);
  const { clientWidth: width, clientHeight: height } = board.element;
  cards.forEach((card, index) => {
    const shown = {
      translate: `${width * (width > height ? 0.5 : 0.8) - index * 40}px ${Math.min(130, height / 4)}px`,
      scale: 0.8,
    };
    const frames = [
      hand,
      { ...shown, offset: 0.25 },
      { ...shown, offset: 0.75 },
      pileFrame(board, event.seat, "played"),
    ];
    travel(board, card, frames, TRAVEL_MS * 3);
  });
  return pause(cards.length ? TRAVEL_MS * board.host.pace() : 0);
}

/**
 * Flips the card that the player has just drawn.
 * @param {RavensBoard} board
 * @param {string} card
 */
function turnUp(board, card) {
  const key = heldCards(board.now.view, board.seat).findLast((held) => held.card === card)?.key;
  const picture = board.near.hand.querySelector(`[data-key="${key}"] .rv-card`);
  picture?.animate({ scale: ["0 1.1", "1 1"] }, { duration: TRAVEL_MS * board.host.pace(), easing: "ease-out" });
}

/**
 * Animates one move's events, and leaves the board showing the state after them.
 * @param {RavensBoard} board
 * @param {GameEvent[]} events
 * @param {Match} after
 */
export async function animateEvents(board, events, after) {
  const event = events.find(({ type }) => type !== "reshuffle" && type !== "out_of_time");
  const { match } = board;
  if (!event || !match) return;
  const own = event.seat === match.seat && actionOf(board.sent[0]?.move ?? "") === event.type;
  board.hint = null;
  if (own) await board.sent[0].shown;
  else {
    if (event.seat === match.seat) board.choice = {};
    sound(board, event.type);
    if (event.type === "remove") {
      board.match = { ...match, view: rearranged(match.view, `remove ${event.column}`) };
      board.draw();
    }
    await showCards(board, event);
  }

  // Drawing a new race at once would give away how the last one ended, so it waits until after the banners.
  if (!events.some(({ type }) => type === "new_race")) {
    if (own) board.sent.shift();
    board.match = withCardOrigins(after, event);
    await drawAfterMove(board, match.view, own && event.type !== "remove" ? "end" : event.type, event.seat);
    if (event.type === "draw" && event.card && event.seat === board.seat) turnUp(board, event.card);
  }
  for (const news of events.filter(({ type }) => ["home", "tie_break", "new_race"].includes(type))) {
    if (news.type === "home") board.host.sound(news.seat === match.seat ? "gain" : "loss");
    await announce(board, news, news.type === "home" ? ANNOUNCE_MS : ANNOUNCE_MS * 1.6);
  }
}
