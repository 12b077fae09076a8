// The panel for composing a trade: with the bank, as an offer, or as a counter-offer.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { button } from "../button.js";
import { lacking, plus, sizeOf } from "../cards.js";
import { writeTerms } from "../state/trade-moves.js";
import { CARD_NAMES } from "../text/names.js";
import { offerSentence } from "../text/offers.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardsTag, plain, rich } from "../text/rich.js";
import { answerTime } from "./answer-time.js";
import { bankButton, bankShortage } from "./bank.js";
import { cardChooser, panel, submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Offer, PrivateView } from "../types.js" */

/** @param {BoardState} state @param {PrivateView} you */
function whyUnaffordable({ draft, host }, you) {
  const missing = lacking(you.hand, draft.give);
  if (sizeOf(missing)) return whyUnpaid(missing, host);
  return sizeOf(you.hand) ? null : _("You have no cards to give.");
}

/**
 * With cards on only one side, the button asks the others who wants or has them.
 * @param {BoardState} state
 * @param {PrivateView} you
 */
function offerButton(state, you) {
  const { draft, view, host } = state;
  const [gives, gets] = [sizeOf(draft.give) > 0, sizeOf(draft.get) > 0];
  const label = () => {
    if (gives === gets) return _("Offer to players");
    const named = gives ? draft.give : draft.get;
    if (Object.keys(named).length > 1) return gives ? _("Who wants these?") : _("Who has these?");
    const cards = plain(cardsTag(named), host);
    return gives ? _("Who wants %(cards)s?", { cards }) : _("Who has %(cards)s?", { cards });
  };
  const obstacle = () => {
    if (!view.offers_left) return _("You have made all the offers that one turn allows.");
    return gives || gets ? whyUnaffordable(state, you) : _("Choose a card to give or to get.");
  };
  return submit("offer", state, obstacle(), () => state.play(`offer ${writeTerms(draft)}`), label());
}

/** @param {BoardState} state @param {PrivateView} you @param {Offer} offer */
function counterButton(state, you, offer) {
  const { draft } = state;
  const obstacle = () => {
    if (!sizeOf(draft.give) || !sizeOf(draft.get)) return _("Choose at least one card to give and one to get.");
    const unchanged = writeTerms(draft) === writeTerms({ give: offer.get, get: offer.give });
    const advice = _("These are the terms of the offer. Change them, or go back to accept.");
    return whyUnaffordable(state, you) ?? (unchanged ? advice : null);
  };
  const send = () => state.play(`counter ${writeTerms(draft)}`);
  return submit("counter", state, obstacle(), send, _("Send counter-offer"));
}

/**
 * How cards are added to one side of the draft and taken back. The hand uses this too.
 * @param {BoardState} state
 * @param {PrivateView} you
 * @param {"give" | "get"} side
 */
export function draftSide(state, you, side) {
  const { draft, view, host } = state;
  const other = side === "give" ? "get" : "give";
  const mayAdd = (/** @type {string} */ name, count = 1) =>
    (draft[side][name] ?? 0) + count <= (side === "give" ? (you.hand[name] ?? 0) : view.constants.cards_per_resource);
  return {
    mayAdd,
    add(/** @type {string} */ name, count = 1) {
      if (mayAdd(name, count))
        state.edit({ [side]: plus(draft[side], { [name]: count }), [other]: plus({ ...draft[other], [name]: 0 }, {}) });
      else if (side === "give")
        host.explain(whyUnpaid(lacking(you.hand, { [name]: (draft.give[name] ?? 0) + count }), host));
    },
    remove: (/** @type {string} */ name) => state.edit({ [side]: plus(draft[side], { [name]: 1 }, -1) }),
  };
}

/**
 * The button that tops a resource up to the next multiple of the bank's rate.
 * @param {BoardState} state
 * @param {PrivateView} you
 * @param {string} name
 */
function lotButton(state, you, name) {
  const giving = draftSide(state, you, "give");
  const rate = you.rates[name];
  const count = rate - ((state.draft.give[name] ?? 0) % rate);
  const label = _("Give %(resource)s to the bank at %(rate)s:1", { resource: CARD_NAMES[name], rate });
  const attributes = {
    class: `ct-rate${rate < state.view.constants.bank_rate ? " ct-bargain" : ""}`,
    "aria-disabled": !giving.mayAdd(name, count),
    "aria-label": label,
    "data-repeatable": true,
    title: label,
  };
  return button(`lot ${name}`, attributes, () => giving.add(name, count), `${rate}:1`);
}

/** @param {BoardState} state @param {PrivateView} you @param {(name: string) => Node} [belowGiven] */
function sides(state, you, belowGiven) {
  /** @param {"give" | "get"} side @param {string} label @param {typeof belowGiven} [below] */
  const row = (side, label, below) =>
    html(
      "div",
      { class: "ct-side", "data-key": side },
      html("h3", {}, label),
      cardChooser(side, label, state.draft[side], { ...draftSide(state, you, side), below }),
    );
  return [row("get", _("You get")), row("give", _("You give"), belowGiven)];
}

/** @param {BoardState} state @param {PrivateView} you */
export function tradePanel(state, you) {
  const notes = { lapse: _("Nobody took your offer. Change it?"), withdraw: _("You withdrew your offer. Change it?") };
  const { paired } = state.view;
  const usual = paired ? _("In a paired turn you may trade only with the bank.") : state.reopened && notes[state.reopened];
  const note = bankShortage(state, you) ?? usual;
  return panel(
    "trading",
    { art: "trade", title: paired ? _("Trade with bank") : _("Trade"), note: note ?? "", close: () => state.begin(null) },
    sides(state, you, (name) => lotButton(state, you, name)),
    html("div", { class: "ct-buttons" }, bankButton(state, you), !paired && offerButton(state, you)),
  );
}

/** @param {BoardState} state @param {PrivateView} you @param {Offer} offer */
export function counterPanel(state, you, offer) {
  const { view, host } = state;
  const note = rich(offerSentence(view.turn, offer), host);
  return panel(
    "counter",
    { art: "trade", title: _("Counter-offer"), note, aside: answerTime(host), close: () => state.begin(null) },
    sides(state, you),
    html("div", { class: "ct-buttons" }, counterButton(state, you, offer)),
  );
}
