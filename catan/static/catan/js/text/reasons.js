// Explains why an action is unavailable. The engine gives a reason code, and this module turns it into a sentence.

import { _ } from "../../../frontend/js/i18n.js";
import { effectOf, priceOf } from "../builds.js";
import { lacking, sizeOf, tally } from "../cards.js";
import { cardsTag, plain } from "./rich.js";

/** @import { Build } from "../builds.js" */
/** @import { BoardState } from "../state/board-state.js" */
/** @import { Cards, Host } from "../types.js" */

/**
 * Explains why an action is unavailable in the current phase.
 * @param {BoardState} state
 */
export function whyNotNow({ view, seat }) {
  if (view.phase === "setup") return _("First everybody places two settlements and two roads.");
  if (view.turn !== seat) return _("Wait for your turn.");
  if (view.phase === "roll") return _("Roll the dice first.");
  if (view.phase === "build" && view.paired) return _("A paired turn has no roll.");
  if (view.phase === "build") return _("You have already rolled this turn.");
  return _("Finish the present step first.");
}

/** @param {Cards} missing @param {Host} host */
export const whyUnpaid = (missing, host) => plain(_("You still need %(cards)s.", { cards: cardsTag(missing) }), host);

/**
 * The reason also says what the build is for, because a touch screen has no tooltips.
 * @param {Build} build
 * @param {BoardState} state
 */
export function whyNotBuild(build, state) {
  return `${build.name}: ${effectOf(build, state.view)} ${obstacleTo(build, state)}`;
}

/** @param {Build} build @param {BoardState} state */
function obstacleTo(build, state) {
  const { view, host } = state;
  const reason = view.you?.unavailable[build.kind];
  if (view.phase === "setup") return whyNotNow(state);
  if (reason === "pieces") return _("You have no such piece left.");
  if (reason === "stock") return build.soldOut ?? build.nowhere;
  if (reason === "place") return build.nowhere;
  if (reason !== "cards") return whyNotNow(state);
  if (build.verb === "irrigate") return _("Irrigation costs any 3 cards, or any 5 on desert.");
  const missing = lacking(view.you?.hand ?? {}, tally(priceOf(build, view).filter((name) => name !== "any")));
  return sizeOf(missing) ? whyUnpaid(missing, host) : _("You still need one card that is not wood.");
}

/** @param {string} card @param {BoardState} state */
export function whyNotPlay(card, state) {
  const reason = state.view.you?.unplayable[card];
  if (reason === "fresh") return _("You bought this card in this turn. You can play it from your next.");
  if (reason === "played") return _("You may play only one development card a turn.");
  if (reason === "useless") return _("This card could do nothing now.");
  return whyNotNow(state);
}
