// A line of the log for each event.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { chip } from "../art.js";
import { isLoki } from "../moves.js";
import { cardName } from "./names.js";

/** @import { GameEvent, Host } from "../types.js" */

/**
 * @param {Host} host
 * @param {GameEvent} event
 * @returns {string | null}
 */
export function sentenceFor(host, event) {
  const name = event.seat === undefined ? "" : host.name(event.seat);
  const { column } = event;
  switch (event.type) {
    case "draw":
      if (event.card) return _("%(name)s draws %(card)s.", { name, card: cardName(event.card) });
      return event.pile === "loki"
        ? _("%(name)s draws a Loki card.", { name })
        : _("%(name)s draws a flight card.", { name });
    case "reshuffle":
      return _("%(name)s shuffles the played flight cards into a new pile.", { name });
    case "fly": {
      const values = { name, card: cardName(event.cards[0]) };
      return event.cards.length > 1
        ? ngettext(
            "%(name)s flies %(count)s space with a pair of %(card)s.",
            "%(name)s flies %(count)s spaces with a pair of %(card)s.",
            event.via.length,
            values,
          )
        : ngettext(
            "%(name)s flies %(count)s space with %(card)s.",
            "%(name)s flies %(count)s spaces with %(card)s.",
            event.via.length,
            values,
          );
    }
    case "forward":
      return _("%(name)s moves one space forward.", { name });
    case "back":
      return _("%(name)s pushes %(other)s one space back.", { name, other: host.name(event.raven) });
    case "rotate":
      return event.loop
        ? _("%(name)s rotates the loop beside card %(column)s.", { name, column })
        : _("%(name)s rotates card %(column)s.", { name, column });
    case "remove":
      return _("%(name)s removes card %(column)s (%(land)s).", { name, column, land: cardName(event.land) });
    case "swap":
      return _("%(name)s swaps cards %(first)s and %(second)s.", {
        name,
        first: event.columns[0],
        second: event.columns[1],
      });
    case "slide":
      return event.side === "north"
        ? _("%(name)s slides card %(column)s north.", { name, column })
        : _("%(name)s slides card %(column)s south.", { name, column });
    case "extra":
      return _("%(name)s gets two extra cards.", { name });
    case "loop":
      return _("%(name)s draws a land card for a loop.", { name });
    case "lay": {
      const values = { name, land: cardName(event.land), first: column, second: column + 1 };
      return event.side === "north"
        ? _("%(name)s lays %(land)s north of cards %(first)s and %(second)s.", values)
        : _("%(name)s lays %(land)s south of cards %(first)s and %(second)s.", values);
    }
    case "discard":
      return _("%(name)s discards %(card)s.", { name, card: cardName(event.card) });
    case "turn":
      return event.last ? _("%(name)s has one last turn.", { name }) : _("%(name)s takes a turn.", { name });
    case "home":
      return _("%(name)s is home!", { name });
    case "tie_break":
      return _("Both ravens are home. Cards in hand: %(name)s %(cards)s, %(other)s %(others)s.", {
        name: host.name(0),
        cards: event.hands[0],
        other: host.name(1),
        others: event.hands[1],
      });
    case "new_race":
      return _("The hands are equal. Race %(race)s begins, and %(name)s starts.", {
        race: event.race,
        name: host.name(event.starter),
      });
    case "win":
      return event.reason === "more_cards"
        ? _("%(name)s wins with more cards in hand.", { name })
        : _("%(name)s wins the race.", { name });
    default:
      return null;
  }
}

/**
 * @param {GameEvent} event
 * @returns {string | null}
 */
function pictureFor({ type, terrain, pile, card }) {
  if (type === "fly") return terrain;
  if (type === "lay") return "loop";
  if (type === "draw" || type === "discard") return card ? (isLoki(card) ? "loki" : card) : pile;
  return card ? type : null;
}

/**
 * @param {Host} host
 * @param {GameEvent} event
 */
export function logLine(host, event) {
  const sentence = sentenceFor(host, event);
  if (!sentence) return null;
  const art = pictureFor(event);
  return html("span", { class: "rv-line", "data-event": event.type }, art && chip(art), html("span", {}, sentence));
}
