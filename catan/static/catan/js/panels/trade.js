// The panel for composing a trade: with the bank, as an offer, or as a counter-offer.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { icon } from "../art.js";
import { button } from "../button.js";
import { RESOURCES, lacking, plus, sizeOf, spread } from "../cards.js";
import { CARD_NAMES } from "../text/names.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardChooser, panel, submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { PrivateView } from "../types.js" */

/** @param {BoardState} state @param {PrivateView} you */
function whyIncomplete({ draft, host }, you) {
  if (!sizeOf(draft.give) || !sizeOf(draft.get)) return _("Choose at least one card to give and one to get.");
  const missing = lacking(you.hand, draft.give);
  return sizeOf(missing) ? whyUnpaid(missing, host) : null;
}

/**
 * The button that sends the draft to the bank, as one move for each card wanted.
 * @param {BoardState} state
 * @param {PrivateView} you
 */
function bankButton(state, you) {
  const { give, get } = state.draft;
  const uneven = RESOURCES.find((name) => (give[name] ?? 0) % you.rates[name]);
  const lots = uneven
    ? []
    : spread(Object.fromEntries(RESOURCES.map((name) => [name, (give[name] ?? 0) / you.rates[name]])));
  const wanted = spread(get);
  const moves = wanted.map((name, index) => `bank ${lots[index]} ${name}`);
  const empty = wanted.find((_name, index) => !state.legal.includes(moves[index]));
  const obstacle = () => {
    if (uneven)
      return _("The bank takes %(resource)s in lots of %(rate)s.", {
        resource: CARD_NAMES[uneven],
        rate: you.rates[uneven],
      });
    if (lots.length !== wanted.length)
      return _("The bank gives one card for each lot: %(count)s for what you give.", { count: lots.length });
    return empty ? _("The bank has no more %(resource)s.", { resource: CARD_NAMES[empty] }) : null;
  };
  return submit(
    "bank",
    state,
    whyIncomplete(state, you) ?? obstacle(),
    () => state.play(...moves),
    icon("bank"),
    _("Trade with bank"),
  );
}

/** @param {BoardState} state @param {PrivateView} you */
export function tradePanel(state, you) {
  const { draft, view, host } = state;
  const countering = state.intent === "counter";
  /** @param {"give" | "get"} side */
  const handling = (side) => {
    const other = side === "give" ? "get" : "give";
    const mayAdd = (/** @type {string} */ name, count = 1) =>
      (draft[side][name] ?? 0) + count <= (side === "give" ? (you.hand[name] ?? 0) : view.constants.cards_per_resource);
    return {
      mayAdd,
      add(/** @type {string} */ name, count = 1) {
        if (mayAdd(name, count))
          state.edit({ [side]: plus(draft[side], { [name]: count }), [other]: { ...draft[other], [name]: 0 } });
        else if (side === "give")
          host.explain(whyUnpaid(lacking(you.hand, { [name]: (draft.give[name] ?? 0) + count }), host));
      },
      remove: (/** @type {string} */ name) => state.edit({ [side]: plus(draft[side], { [name]: 1 }, -1) }),
    };
  };
  const giving = handling("give");
  /**
   * The button that tops a resource up to the next multiple of the bank's rate.
   * @param {string} name
   */
  const lot = (name) => {
    const rate = you.rates[name];
    const count = rate - ((draft.give[name] ?? 0) % rate);
    const label = _("Give %(resource)s to the bank at %(rate)s:1", { resource: CARD_NAMES[name], rate });
    const attributes = {
      class: `ct-rate${rate < view.constants.bank_rate ? " ct-bargain" : ""}`,
      "aria-disabled": !giving.mayAdd(name, count),
      "aria-label": label,
      title: label,
    };
    return button(`lot ${name}`, attributes, () => giving.add(name, count), `${rate}:1`);
  };
  const terms = [...spread(draft.give), "for", ...spread(draft.get)].join(" ");
  const incomplete = whyIncomplete(state, you);
  const spent = view.offers_left ? null : _("You have made all the offers that one turn allows.");
  return panel(
    countering ? "counter" : "trading",
    { art: "trade", title: countering ? _("Counter-offer") : _("Trade"), close: () => state.begin(null) },
    html(
      "div",
      { class: "ct-side" },
      html("h3", {}, _("You get")),
      cardChooser("get", _("You get"), draft.get, handling("get")),
    ),
    html(
      "div",
      { class: "ct-side" },
      html("h3", {}, _("You give")),
      cardChooser("give", _("You give"), draft.give, { ...giving, below: countering ? undefined : lot }),
    ),
    html(
      "div",
      { class: "ct-buttons" },
      countering
        ? submit("counter", state, incomplete, () => state.play(`counter ${terms}`), _("Send counter-offer"))
        : [
            bankButton(state, you),
            submit("offer", state, spent ?? incomplete, () => state.play(`offer ${terms}`), _("Offer to players")),
          ],
    ),
  );
}
