// Explains why an action is not among the legal moves.

import { _ } from "../../../frontend/js/i18n.js";
import { isLoki } from "../moves.js";
import { cardName } from "./names.js";

/** @import { LoopCard, RowCard, View } from "../types.js" */

/**
 * Explains why the seat cannot play a card, end its turn or draw in the current phase.
 * @param {View} view
 * @param {number} seat
 */
export function whyNotNow(view, seat) {
  const me = view.players[seat];
  if (view.phase === "over") return _("The race is over.");
  if (me.to_draw) return _("Draw your cards first.");
  if (me.to_discard) return _("Discard down to seven cards first.");
  if (view.phase === "deal" || view.turn !== seat) return _("It is not your turn.");
  if (view.phase === "loop") return _("Lay the loop first.");
  return _("You draw after ending your turn.");
}

/**
 * @param {View} view
 * @param {string} card
 * @param {number} seat
 */
export function whyNotCard(view, card, seat) {
  if (view.phase !== "play" || view.turn !== seat || isLoki(card)) return whyNotNow(view, seat);
  const terrain = view.spaces[view.players[seat].next_run[0]];
  const values = { terrain: cardName(terrain) };
  return view.you?.hand.includes(terrain)
    ? _("The next space is %(terrain)s. You hold that card, so you can't use a pair.", values)
    : _("The next space is %(terrain)s. You need that card, or two alike of another terrain.", values);
}

/**
 * @param {View} view
 * @param {string} action
 * @param {number} seat
 */
export function whyNotAction(view, action, seat) {
  if (action === "back") {
    return view.players[1 - seat].home
      ? _("The other raven is already home.")
      : _("The other raven hasn't set off yet.");
  }
  if (action === "loop") return _("There is no place for a loop.");
  if (action === "extra") return _("There are no cards left to draw.");
  return _("No land card is free for this.");
}

/**
 * @param {RowCard | LoopCard} card
 * @param {string} action
 */
export function whyNotLand(card, action) {
  if ("level" in card && action !== "rotate") return _("A loop card can only be rotated.");
  if (card.lock === "raven") return _("This card is locked: a raven stands on it.");
  if (card.lock === "covered") return _("This card is locked: another card lies on it.");
  if (action === "slide" && "slid" in card && card.slid) return _("A card can be slid only once.");
  return action === "slide" ? _("No card may be slid onto a raven.") : _("No land card is free for this.");
}
