// The click handler of each control.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { animateOwnMove } from "../animation.js";
import { heldCards } from "../controls/hand.js";
import { dismissTie } from "../controls/tie-notice.js";
import { playedCards } from "../dialogs/played-cards.js";
import { actionOf, flightWith, isLoki, turned } from "../moves.js";
import { whyNotAction, whyNotCard, whyNotNow } from "../text/reasons.js";

/** @import { RavensBoard } from "../ravens-board.js" */
/** @import { Choice } from "../types.js" */

/** @typedef {(board: RavensBoard, key: string) => void} ClickHandler */

/**
 * @param {RavensBoard} board
 * @param {Choice} choice
 */
function choose(board, choice) {
  board.choice = choice;
  board.pointed = {};
  board.hint = null;
  board.draw();
}

/**
 * @param {RavensBoard} board
 * @param {string} move
 */
async function send(board, move) {
  const before = board.now.view;
  /** @type {RavensBoard["sent"][number]} */
  const entry = { move };
  board.sent.push(entry);
  board.guide?.watch(move);
  Object.assign(board, { choice: {}, pointed: {}, hint: null });
  entry.shown = animateOwnMove(board, before, move);
  const stored = await board.host.play(move);
  board.sent = board.sent.filter((other) => other !== entry);
  if (!stored) board.queued = [];
  board.draw(0);
  playQueued(board);
}

/**
 * Replays the clicks that were queued while a move was being sent, skipping any that no longer apply.
 * @param {RavensBoard} board
 */
function playQueued(board) {
  while (!board.sent.length && board.queued.length) {
    const key = board.queued.shift() ?? "";
    const { view, legal } = board.now;
    const held = heldCards(view, board.seat).findLast(({ card }) => card === key.split("#")[0]);
    if (!legal.includes("end")) board.queued = [];
    else if (key === "end") CLICK_HANDLERS.end(board, key);
    else if (held) CLICK_HANDLERS.card(board, held.key);
    board.draw();
  }
}

/**
 * @param {RavensBoard} board
 * @param {string} key
 * @returns {boolean} Whether the click has to wait for the server's answer to an earlier move.
 */
function queueIfBusy(board, key) {
  const { view, legal } = board.now;
  if (!board.sent.length || legal.length) return false;
  if (view.phase === "play" && !board.queued.includes(key)) board.queued.push(key);
  board.draw();
  return true;
}

/**
 * Returns the move that clicking a card plays with no further choice, if there is one.
 * @param {string[]} legal
 * @param {string} card
 */
export function moveWith(legal, card) {
  return legal.includes(`discard ${card}`) ? `discard ${card}` : flightWith(legal, card);
}

/**
 * @param {RavensBoard} board
 * @param {number} loki How many of the draws come from the Loki pile.
 */
function drawAll(board, loki) {
  const count = board.now.view.players[board.seat].to_draw;
  for (let drawn = 0; drawn < count; drawn++) send(board, drawn < count - loki ? "draw flight" : "draw loki");
}

/** @type {Record<string, ClickHandler>} Keyed by the `data-do` attribute of the clicked control. */
export const CLICK_HANDLERS = {
  card(board, held) {
    if (queueIfBusy(board, held)) return;
    const { view, legal } = board.now;
    const card = held.split("#")[0];
    const move = moveWith(legal, card);
    const again = board.choice.held === held;
    // Preview first on a touch screen, which has no hover, and for a pair, which costs two cards.
    if (move && (again || !(board.usingTouch || move === `fly ${card} ${card}`))) send(board, move);
    else if (move) choose(board, { held, action: actionOf(move), move });
    else if (isLoki(card) && legal.includes("end")) choose(board, again ? {} : { held });
    else board.host.explain(whyNotCard(view, card, board.seat));
  },

  action(board, action) {
    const { view, legal } = board.now;
    if (!legal.some((move) => actionOf(move) === action)) board.host.explain(whyNotAction(view, action, board.seat));
    else choose(board, { held: board.choice.held, action, move: legal.includes(action) ? action : undefined });
  },

  target(board, key) {
    const target = board.targets.find((other) => other.key === key);
    if (target?.plays) send(board, target.plays);
    else if (target?.next) choose(board, target.next);
    else if (target?.refusal) board.host.explain(target.refusal);
  },

  pile(board, pile) {
    const { view, legal } = board.now;
    if (legal.includes(`draw ${pile}`)) send(board, `draw ${pile}`);
    else if (pile === "loki" && !view.players[board.seat].piles.loki) board.host.explain(_("Your Loki pile is empty."));
    else if (!board.sent.length) board.host.explain(whyNotNow(view, board.seat));
  },

  end(board) {
    if (queueIfBusy(board, "end")) return;
    const { view, legal } = board.now;
    if (!legal.includes("end")) board.host.explain(whyNotNow(view, board.seat));
    else if (view.last_turn) choose(board, { action: "end", move: "end" });
    else send(board, "end");
  },

  confirm(board) {
    if (board.choice.move) send(board, board.choice.move);
    else board.host.explain(_("First choose one of the glowing places on the path."));
  },

  turn(board) {
    const { move } = board.choice;
    if (move) choose(board, { action: "lay", move: move.replace(/\S+$/, turned) });
    else board.host.explain(_("First choose one of the glowing places on the path."));
  },

  played(board) {
    const dialog = html(
      "dialog",
      { class: "rv-played", "aria-labelledby": "rv-played-title", onclose: () => dialog.remove() },
      playedCards(board.host, board.now.view),
    );
    document.body.append(dialog);
    dialog.showModal();
  },

  cancel: (board) => choose(board, {}),
  flights: (board) => drawAll(board, 0),
  mixed: (board) => drawAll(board, 1),

  dismiss(board) {
    board.guide?.dismiss();
    board.draw();
  },

  dismissTie(board) {
    if (board.match) dismissTie(board.match);
    board.draw();
  },

  skip(board) {
    board.guide?.skip();
    board.draw();
  },
};
