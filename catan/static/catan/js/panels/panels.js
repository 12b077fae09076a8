// Chooses the panel to show. At most one is open at a time.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { card, cardRow } from "../art.js";
import { buildFor } from "../builds.js";
import { spread } from "../cards.js";
import { awaitsDeal } from "../state/offer-status.js";
import { CARD_EFFECTS, CARD_NAMES } from "../text/names.js";
import { panel, submit } from "./components.js";
import { answersPanel, askedPanel, decliningPanel } from "./offer.js";
import { pickerPanel } from "./pickers.js";
import { counterPanel, tradePanel } from "./trade.js";

/** @import { BoardState } from "../state/board-state.js" */

/**
 * Asks for confirmation before a development card is bought or played.
 * @param {BoardState} state
 * @param {string} move
 */
function cardPanel(state, move) {
  const buying = move === "buy";
  const { deck_size, costs } = state.view;
  const draw = ngettext("You draw the last card of the deck.", "You draw one of the %(count)s cards in the deck.", deck_size);
  const text = buying ? `${buildFor(move)?.effect} ${draw}` : CARD_EFFECTS[move];
  const label = buying ? [_("Buy"), cardRow(spread(costs.card))] : [_("Play this card")];
  return panel(
    `card ${move}`,
    { art: move, title: buying ? _("Development card") : CARD_NAMES[move], close: () => state.begin(null) },
    html("p", { class: "ct-showcase" }, card(buying ? "development" : move), text),
    html(
      "div",
      { class: "ct-buttons" },
      submit("confirm", state, null, () => state.play(move), ...label),
    ),
  );
}

/** @param {BoardState} state */
export function openPanel(state) {
  const { view, intent } = state;
  const { you, offer } = view;
  // Spectators and replays see an offer in the hands, where it covers nothing.
  if (!state.playing || !you) return null;
  if (intent === "trade") return tradePanel(state, you);
  if (offer && state.asked) return intent === "counter" ? counterPanel(state, you, offer) : askedPanel(state, offer);
  if (offer && (view.turn === you.seat || awaitsDeal(view))) return answersPanel(state, offer);
  if (intent === "buy" || intent === "knight" || intent === "roadbuilding") return cardPanel(state, intent);
  return pickerPanel(state) ?? (state.declining === null ? null : decliningPanel(state, state.declining));
}
