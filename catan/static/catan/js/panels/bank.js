// The part of the trade panel that deals with the bank.

import { _ } from "../../../frontend/js/i18n.js";
import { RESOURCES, lacking, sizeOf } from "../cards.js";
import { cardsOfLots, lotsOf, writeTerms } from "../state/trade-moves.js";
import { CARD_NAMES } from "../text/names.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardsTag, plain } from "../text/rich.js";
import { submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { PrivateView } from "../types.js" */

/**
 * Says so if the bank has run out of a card that the draft asks for. The legal moves show that to a player who could
 * pay for the card. The bank's counts are not known, because they would give the hands away.
 * @param {BoardState} state
 * @param {PrivateView} you
 */
export function bankShortage({ draft, match }, you) {
  const payable = RESOURCES.filter((name) => you.hand[name] >= you.rates[name]);
  /** @param {string} wanted */
  const isGone = (wanted) => payable.some((lot) => lot !== wanted && !match.legal.includes(`bank ${lot} ${wanted}`));
  const name = match.legal.includes("end") && RESOURCES.find((wanted) => draft.get[wanted] && isGone(wanted));
  return name ? _("The bank has no more %(resource)s.", { resource: CARD_NAMES[name] }) : null;
}

/**
 * The button that sends the draft to the bank as one move. It names the price, which may be more than the draft gives.
 * @param {BoardState} state
 * @param {PrivateView} you
 */
export function bankButton(state, you) {
  const { draft, host } = state;
  const lots = lotsOf(draft, you.rates);
  const price = cardsOfLots(lots, you.rates);
  const cards = plain(cardsTag(price), host);
  const fits = sizeOf(lots) > 0 && sizeOf(lots) === sizeOf(draft.get);
  const obstacle = () => {
    if (!sizeOf(lots) || !sizeOf(draft.get)) return _("Choose at least one card to give and one to get.");
    if (!fits) return _("The bank gives one card for each lot: %(count)s for what you give.", { count: sizeOf(lots) });
    const missing = lacking(you.hand, price);
    if (sizeOf(missing)) return `${_("The bank asks %(cards)s for that.", { cards })} ${whyUnpaid(missing, host)}`;
    return bankShortage(state, you);
  };
  const label =
    Object.keys(price).length > 1
      ? _("Bank: pay %(count)s cards", { count: sizeOf(price) })
      : _("Bank: pay %(cards)s", { cards });
  const send = () => state.play(`bank ${writeTerms({ give: lots, get: draft.get })}`);
  const element = submit("bank", state, obstacle(), send, fits ? label : _("Trade with bank"));
  // A draft of one card for one is more likely meant for the players, so a dearer bank trade does not stand out.
  if (!state.view.paired && sizeOf(price) > sizeOf(draft.give)) element.classList.remove("primary");
  return element;
}
