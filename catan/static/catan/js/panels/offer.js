// The panel for an offer that has been made, for the offerer and for those who are asked or wait for the deal.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, icon } from "../art.js";
import { button } from "../button.js";
import { RESOURCES, lacking, sizeOf } from "../cards.js";
import { writeTerms } from "../state/trade-moves.js";
import { CARD_NAMES } from "../text/names.js";
import { answerSentence, offerSentence } from "../text/offers.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardsTag, plain, rich, seatTag } from "../text/rich.js";
import { answerTime } from "./answer-time.js";
import { cardChooser, panel, submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Cards, Offer } from "../types.js" */

/** @param {string} label @param {Cards} cards @param {BoardState} state */
function pile(label, cards, { host }) {
  const words = plain(cardsTag(cards), host) || _("Open to counter-offers");
  const stacks = RESOURCES.filter((name) => cards[name]).map((name) => card(name, cards[name]));
  return html(
    "div",
    {},
    html("h3", {}, label),
    html("span", { role: "img", "aria-label": words, title: words }, stacks.length ? stacks : card("any")),
  );
}

/** @param {BoardState} state @param {Cards} give @param {Cards} get Both from the viewer's side. */
const terms = (state, give, get) =>
  html("div", { class: "ct-terms" }, pile(_("You give"), give, state), icon("trade"), pile(_("You get"), get, state));

/** @param {BoardState} state @param {Cards} price */
function whyNotAgree({ view, host }, price) {
  const missing = lacking(view.you?.hand ?? {}, price);
  return sizeOf(missing) ? whyUnpaid(missing, host) : null;
}

/** @param {BoardState} state @param {string} move @param {() => void} [action] Runs if the move is still legal. */
const when =
  (state, move, action = () => state.play(move)) =>
  () =>
    state.whenReady(() => state.legal.includes(move) && action());

/** @param {BoardState} state @param {string} move @param {string} label @param {() => void} [action] */
const choice = (state, move, label, action = when(state, move)) =>
  button(move, { class: `button${state.isHinted(move) ? " ct-hinted" : ""}` }, action, label);

/** @param {BoardState} state @param {Offer} offer @param {number} seat */
function answerRow(state, offer, seat) {
  const answer = offer.answers[seat];
  const kind = answer?.answer ?? "waiting";
  const choosing = state.seat === state.view.turn && (kind === "accept" || kind === "counter");
  const move = `confirm ${seat}`;
  return html(
    "li",
    { class: `ct-answer-${kind}`, "data-key": `answer ${seat}` },
    rich(answerSentence(seat, answer), state.host),
    choosing && submit(move, state, whyNotAgree(state, answer?.get ?? offer.give), when(state, move), _("Agree")),
  );
}

/**
 * The panel of the offerer, and of a player who has accepted or countered.
 * @param {BoardState} state
 * @param {Offer} offer
 */
export function answersPanel(state, offer) {
  const { view, host } = state;
  const mine = state.seat === view.turn;
  const rows = offer.answers.map((_answer, seat) => seat !== view.turn && answerRow(state, offer, seat));
  return panel(
    "offered",
    {
      art: "trade",
      title: mine ? _("Your offer") : rich(offerSentence(view.turn, offer), host),
      aside: mine && choice(state, "withdraw", _("Withdraw")),
    },
    mine && terms(state, offer.give, offer.get),
    html("ul", { class: "ct-answers" }, rows),
  );
}

/**
 * The cards from which the viewer picks the side that an open offer leaves to them. A pick starts the counter-offer.
 * @param {BoardState} state
 * @param {Offer} offer
 */
function missingSide(state, offer) {
  const side = sizeOf(offer.get) ? "get" : "give";
  const label = side === "give" ? _("What do you give for it?") : _("What do you want for it?");
  const named = { ...offer.give, ...offer.get };
  const mayAdd = (/** @type {string} */ name) => !named[name] && (side === "get" || !whyNotAgree(state, { [name]: 1 }));
  /** @param {string} name */
  const add = (name) => {
    if (mayAdd(name)) when(state, "decline", () => state.beginCounter({ [side]: { [name]: 1 } }))();
    else if (named[name]) state.host.explain(_("No resource may be on both sides of a trade."));
    else state.host.explain(_("You have no more %(resource)s.", { resource: CARD_NAMES[name] }));
  };
  const chooser = cardChooser(side, label, {}, { add, mayAdd, remove() {} });
  return html("div", { class: "ct-side ct-missing-side" }, html("h3", {}, label), chooser);
}

/**
 * The panel of a player who has to answer.
 * @param {BoardState} state
 * @param {Offer} offer
 */
export function askedPanel(state, offer) {
  const { view, host } = state;
  const name = seatTag(view.turn);
  const answered = offer.answers.flatMap((answer, seat) =>
    answer && answer.answer !== "decline" ? answerRow(state, offer, seat) : [],
  );
  const counter = when(state, "decline", () => state.beginCounter());
  const title = offer.open ? offerSentence(view.turn, offer) : _("%(name)s offers a trade", { name });
  return panel(
    "asked",
    { art: "trade", title: rich(title, host), aside: answerTime(host) },
    answered.length > 0 && html("ul", { class: "ct-answers ct-rival-answers" }, answered),
    offer.open ? missingSide(state, offer) : terms(state, offer.get, offer.give),
    html(
      "div",
      // To the click guard, the buttons of the next offer are new ones.
      { class: "ct-buttons", "data-meaning": `${view.turn} ${writeTerms(offer)}` },
      choice(state, "decline", _("Decline")),
      choice(state, "counter", _("Counter"), counter),
      !offer.open && submit("accept", state, whyNotAgree(state, offer.get), when(state, "accept"), _("Accept")),
    ),
    button(
      "decline all",
      { class: "ct-decline-all" },
      when(state, "decline", () => void state.declineAllFrom(view.turn)),
      plain(_("Decline all from %(name)s", { name }), host),
    ),
  );
}

/**
 * Confirms "Decline all", and offers to undo it.
 * @param {BoardState} state
 * @param {number} seat
 */
export function decliningPanel(state, seat) {
  const undo = button("undo", { class: "button" }, () => void state.undoDeclineAll(), _("Undo"));
  const title = rich(_("You decline all offers from %(name)s.", { name: seatTag(seat) }), state.host);
  return panel("declining", { art: "trade", title, aside: undo, close: () => state.cancel() });
}
