// Sentences about an offer and its answers, for the log, the panels and the hands in a replay.

import { _ } from "../../../frontend/js/i18n.js";
import { sizeOf } from "../cards.js";
import { cardsTag, seatTag } from "./rich.js";

/** @import { Answer, Cards, GameEvent } from "../types.js" */

/** @param {number} seat @param {{give?: Cards, get?: Cards}} offer */
export function offerSentence(seat, { give = {}, get = {} }) {
  const values = { name: seatTag(seat), give: cardsTag(give), get: cardsTag(get) };
  if (!sizeOf(get)) return _("%(name)s asks who wants %(give)s.", values);
  if (!sizeOf(give)) return _("%(name)s asks who has %(get)s.", values);
  return _("%(name)s offers %(give)s for %(get)s.", values);
}

/** @param {number} seat @param {Answer | null} answer */
export function answerSentence(seat, answer) {
  const name = seatTag(seat);
  if (!answer) return _("%(name)s is thinking…", { name });
  if (answer.answer === "accept") return _("%(name)s accepts.", { name });
  if (answer.answer === "decline") return _("%(name)s declines.", { name });
  const { give = {}, get = {} } = answer;
  return _("%(name)s counters with %(give)s for %(get)s.", { name, give: cardsTag(give), get: cardsTag(get) });
}

/**
 * Says why an offer went away while a seat was thinking about it or waiting for the deal.
 * @param {GameEvent[]} events Those since the offer was last shown.
 * @param {number | null} seat
 * @returns {string | null} Null if the seat got its deal.
 */
export function whyOfferGone(events, seat) {
  for (const event of events) {
    const name = seatTag(event.seat);
    if (event.type === "withdraw") return _("%(name)s withdrew the offer.", { name });
    if (event.type === "decline" && event.seat === seat) return _("The offer was declined for you.");
    if (event.type === "out_of_time" && event.seat === seat)
      return _("Your time ran out, so the offer was declined for you.");
    if (event.type === "trade" && event.partner === seat) return null;
    if (event.type === "trade")
      return _("%(name)s traded with %(partner)s instead.", { name, partner: seatTag(event.partner) });
  }
  return _("The offer is no longer there to answer.");
}
