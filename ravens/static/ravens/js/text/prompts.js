// The prompt, which says in one sentence what the player must do, and the notice about the last turn.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { cardName } from "./names.js";

/** @import { Choice, Host, Player, View } from "../types.js" */

/** @param {Player} player */
export const handSize = (player) => player.hand.flight + player.hand.loki;

/** @param {Choice} choice */
function choicePrompt({ action, column, move }) {
  if (move)
    return action === "lay"
      ? _("Confirm, turn the loop round, or choose another place.")
      : _("Confirm your move, or cancel it.");
  switch (action) {
    case "rotate":
      return _("Choose the land card to rotate.");
    case "remove":
      return _("Choose the land card to remove.");
    case "swap":
      return column ? _("Choose the card to swap it with.") : _("Choose the first of two land cards to swap.");
    case "slide":
      return column ? _("Choose the side to slide it to.") : _("Choose the land card to slide.");
    default:
      return _("Choose one of the card's two actions.");
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string[]} legal
 * @param {boolean} isCoached
 */
function ownPrompt(view, seat, legal, isCoached) {
  const me = view.players[seat];
  if (me.to_draw) {
    return view.phase === "deal"
      ? ngettext(
          "Draw %(count)s card for your first hand, from either pile.",
          "Draw %(count)s cards for your first hand, from either pile.",
          me.to_draw,
        )
      : ngettext("Draw %(count)s card from either pile.", "Draw %(count)s cards from either pile.", me.to_draw);
  }
  if (me.to_discard) {
    return ngettext(
      "Discard %(count)s card: you may keep seven.",
      "Discard %(count)s cards: you may keep seven.",
      me.to_discard,
    );
  }
  if (view.phase === "loop") return _("Choose a place for this loop.");
  if (view.last_turn) {
    return ngettext(
      "Your last turn: fly %(count)s more space to get home.",
      "Your last turn: fly %(count)s more spaces to get home.",
      me.left,
    );
  }
  if (isCoached) return _("Your turn");
  const values = { terrain: cardName(view.spaces[me.next_run[0]]) };
  const flight = legal.find((move) => move.startsWith("fly "));
  if (flight?.split(" ").length === 2) return _("Your turn: play %(terrain)s to fly on.", values);
  if (flight) return _("You have no %(terrain)s: fly with a pair, or end your turn.", values);
  return me.hand.loki
    ? _("You have no %(terrain)s: play a Loki card, or end your turn.", values)
    : _("You have no %(terrain)s: end your turn to draw.", values);
}

/**
 * @param {Host} host
 * @param {View} view
 * @param {string[]} legal
 * @param {Choice} choice
 */
export function promptFor(host, view, legal, choice) {
  if (view.winner !== null) return _("%(name)s wins the race.", { name: host.name(view.winner) });
  if (choice.held || choice.move) return choicePrompt(choice);
  if (view.you && legal.length) return ownPrompt(view, view.you.seat, legal, Boolean(host.coached));
  if (view.phase === "deal") return _("The first hands are being drawn.");
  const values = { name: host.name(view.turn) };
  if (view.phase === "draw") return _("%(name)s is drawing cards.", values);
  if (view.phase === "discard") return _("%(name)s is discarding.", values);
  if (view.phase === "loop") return _("%(name)s is laying a loop.", values);
  return view.last_turn ? _("%(name)s has one last turn.", values) : _("%(name)s is playing.", values);
}

/**
 * @param {Host} host
 * @param {View} view
 */
export function lastTurnNotice(host, view) {
  if (!view.last_turn || view.phase === "over") return null;
  const values = { name: host.name(view.starter), other: host.name(1 - view.starter) };
  const cards = handSize(view.players[view.starter]);
  return html(
    "div",
    { class: "rv-notice", "data-key": "last turn" },
    html("b", {}, _("Last turn")),
    html(
      "p",
      {},
      ngettext(
        "%(name)s is home with %(count)s card in hand. To win, %(other)s must get home now and keep more cards. Equal hands mean a new race.",
        "%(name)s is home with %(count)s cards in hand. To win, %(other)s must get home now and keep more cards. Equal hands mean a new race.",
        cards,
        values,
      ),
    ),
  );
}
