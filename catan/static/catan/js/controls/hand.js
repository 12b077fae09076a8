// The player's own hand, or all hands for spectators and replays.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { card } from "../art.js";
import { button } from "../button.js";
import { DEVELOPMENTS, RESOURCES, sizeOf, tally } from "../cards.js";
import { pickerOf } from "../panels/pickers.js";
import { draftSide } from "../panels/trade.js";
import { readTerms } from "../state/trade-moves.js";
import { CARD_EFFECTS, CARD_NAMES } from "../text/names.js";
import { answerSentence, offerSentence } from "../text/offers.js";
import { whyNotNow, whyNotPlay } from "../text/reasons.js";
import { cardWords, rich, seatTag } from "../text/rich.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Cards, PrivateView, View } from "../types.js" */

/**
 * Handles a click on a resource in the hand: adds it to the open payment or trade, or else starts a trade or a
 * counter-offer with it. A resource that the player lacks goes on the side that they get.
 * @param {string} name
 * @param {BoardState} state
 */
function addToPayment(name, state) {
  const { intent, view } = state;
  if (!view.you) return;
  const picker = pickerOf(state);
  const side = view.you.hand[name] ? "give" : "get";
  if (picker?.side === "give") picker.add(name);
  else if (picker) return;
  else if (intent === "trade" || intent === "counter") draftSide(state, view.you, side).add(name);
  else if (state.legal.includes("end")) state.begin("trade", { [side]: { [name]: 1 } });
  else if (state.asked) state.beginCounter({ [side]: { [name]: 1 } });
  else state.host.explain(whyNotNow(state));
}

/** @param {string} name @param {BoardState} state */
function playCard(name, state) {
  if (name === "point") state.host.explain(CARD_EFFECTS.point);
  else if (state.movesFor(name).length) state.begin(state.intent === name ? null : name);
  else state.host.explain(`${whyNotPlay(name, state)} ${CARD_NAMES[name]}: ${CARD_EFFECTS[name]}`);
}

/**
 * The cards that begin a hinted trade. Lessons teach trading from the hand, so there the hint marks these.
 * @param {BoardState} state
 * @returns {Cards}
 */
function hintedPayment(state) {
  if (!state.hint || !state.host.coached || !state.isHinted("bank", "offer") || state.intent === "trade") return {};
  return readTerms(state.hint.move.split(" ").slice(1)).give;
}

/** @param {BoardState} state @param {PrivateView} you */
export function ownHand(state, you) {
  const toGive = hintedPayment(state);
  const resources = RESOURCES.map((name) => {
    const count = you.hand[name] ?? 0;
    const attributes = {
      class: `ct-stack${toGive[name] ? " ct-hinted" : ""}`,
      "data-depth": Math.min(count, 3),
      "data-repeatable": true,
      "aria-label": cardWords(name, count),
      title: CARD_NAMES[name],
    };
    return button(name, attributes, () => state.whenReady(() => addToPayment(name, state)), card(name, count));
  });
  const held = tally([...you.cards, ...you.fresh]);
  const developments = DEVELOPMENTS.filter((name) => held[name]).map((name) =>
    button(
      name,
      {
        class: `ct-stack${state.movesFor(name).length ? " ct-playable" : ""}${state.isHinted(name) ? " ct-hinted" : ""}`,
        "data-depth": Math.min(held[name], 3),
        "aria-label": `${CARD_NAMES[name]} × ${held[name]}`,
        "data-note": name === "point" || you.cards.includes(name) ? null : _("new"),
        "aria-pressed": state.intent === name,
        title: `${CARD_NAMES[name]}: ${CARD_EFFECTS[name]}`,
      },
      () => state.whenReady(() => playCard(name, state)),
      card(name, held[name] > 1 ? held[name] : null),
    ),
  );
  const size = sizeOf(you.hand);
  return [
    html("div", { class: "ct-resources", role: "group", "aria-label": _("Your resources") }, resources),
    developments.length > 0 &&
      html("div", { class: "ct-developments", role: "group", "aria-label": _("Your development cards") }, developments),
    size > state.view.constants.safe_hand &&
      html("p", { class: "ct-warning" }, _("%(count)s cards: a seven would cost you half.", { count: size })),
  ];
}

/**
 * The heading of a seat's hand: its name or, during an offer, what it offers or answers.
 * @param {View} view
 * @param {number} seat
 */
function headingOf({ offer, turn }, seat) {
  if (offer && seat === turn) return offerSentence(seat, offer);
  return offer?.answers[seat] ? answerSentence(seat, offer.answers[seat]) : seatTag(seat);
}

/**
 * Draws every seat's hand: face up if the view shows it, and otherwise face down.
 * @param {BoardState} state
 */
export function allHands({ view, host }) {
  return view.players.map((player, seat) => {
    const privateView = view.hands?.[seat] ?? (view.you?.seat === seat ? view.you : null);
    /** @type {Cards} */
    const counts = privateView
      ? { ...privateView.hand, ...tally([...privateView.cards, ...privateView.fresh]) }
      : { resource: player.hand_size, development: player.card_count };
    /** @param {string} name */
    const words = (name) => {
      if (name === "resource") return ngettext("%(count)s resource card", "%(count)s resource cards", counts[name]);
      if (name === "development")
        return ngettext("%(count)s development card", "%(count)s development cards", counts[name]);
      return `${CARD_NAMES[name]} × ${counts[name]}`;
    };
    const cards = [...RESOURCES, ...DEVELOPMENTS, "resource", "development"]
      .filter((name) => counts[name])
      .map((name) =>
        html("span", { role: "img", "aria-label": words(name), title: words(name) }, card(name, counts[name])),
      );
    return html(
      "div",
      {
        class: `ct-open-hand${seat === view.turn ? " ct-current" : ""}${view.offer ? " ct-in-offer" : ""}`,
        "data-key": `hand ${seat}`,
      },
      rich(headingOf(view, seat), host),
      html("p", {}, cards.length ? cards : _("No cards")),
    );
  });
}
