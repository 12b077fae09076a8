// The panel for an open trade offer, with the answers so far.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, icon } from "../art.js";
import { button } from "../button.js";
import { RESOURCES, lacking, sizeOf } from "../cards.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardsTag, plain, rich, seatTag } from "../text/rich.js";
import { panel, submit } from "./components.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Answer, Cards, Offer } from "../types.js" */

/** @param {string} label @param {Cards} cards @param {BoardState} state */
function pile(label, cards, { host }) {
  const words = plain(cardsTag(cards), host);
  const stacks = RESOURCES.filter((name) => cards[name]).map((name) => card(name, cards[name]));
  return html(
    "div",
    {},
    html("h3", {}, label),
    html("span", { role: "img", "aria-label": words, title: words }, stacks),
  );
}

/** @param {BoardState} state @param {Cards} price */
function whyNotAgree({ view, host }, price) {
  const missing = lacking(view.you?.hand ?? {}, price);
  return sizeOf(missing) ? whyUnpaid(missing, host) : null;
}

/** @param {Answer | null} answer @param {number} seat @param {Offer} offer @param {BoardState} state */
function answerRow(answer, seat, offer, state) {
  const name = seatTag(seat);
  const { give = {}, get = {} } = answer ?? {};
  const kind = answer?.answer ?? "waiting";
  const sentence = {
    waiting: _("%(name)s is thinking…", { name }),
    accept: _("%(name)s accepts.", { name }),
    decline: _("%(name)s declines.", { name }),
    counter: _("%(name)s counters with %(give)s for %(get)s.", { name, give: cardsTag(give), get: cardsTag(get) }),
  }[kind];
  const open = state.playing && state.seat === state.view.turn && (kind === "accept" || kind === "counter");
  const move = `confirm ${seat}`;
  const confirm = () => state.whenReady(() => state.legal.includes(move) && state.play(move));
  return html(
    "li",
    { class: `ct-answer-${kind}` },
    rich(sentence, state.host),
    open && submit(move, state, whyNotAgree(state, kind === "counter" ? get : offer.give), confirm, _("Agree")),
  );
}

/** @param {BoardState} state @param {Offer} offer */
export function offerPanel(state, offer) {
  const { view, seat, host } = state;
  const mine = state.playing && seat === view.turn;
  const asked = state.playing && !mine && !offer.answers[seat ?? 0];
  /** @param {string} move @param {() => void} [action] */
  const when =
    (move, action = () => state.play(move)) =>
    () =>
      state.whenReady(() => state.legal.includes(move) && action());
  /** @param {string} move @param {string} label @param {() => void} action */
  const choice = (move, label, action) =>
    button(move, { class: `button${state.isHinted(move) ? " ct-hinted" : ""}` }, action, label);
  const [given, wanted] = mine
    ? [_("You give"), _("You get")]
    : state.playing
      ? [_("You get"), _("You give")]
      : [_("Offered"), _("Wanted")];
  const others = offer.answers.map(
    (answer, other) => other !== view.turn && !(asked && other === seat) && answerRow(answer, other, offer, state),
  );
  return panel(
    asked ? "asked" : "offered",
    {
      art: "trade",
      title: mine ? _("Your offer") : rich(_("%(name)s offers a trade", { name: seatTag(view.turn) }), host),
    },
    html("div", { class: "ct-terms" }, pile(given, offer.give, state), icon("trade"), pile(wanted, offer.get, state)),
    html("ul", { class: "ct-answers" }, others),
    mine && html("div", { class: "ct-buttons" }, choice("withdraw", _("Withdraw"), when("withdraw"))),
    asked &&
      html(
        "div",
        { class: "ct-buttons" },
        choice("decline", _("Decline"), when("decline")),
        choice(
          "counter",
          _("Counter"),
          when("decline", () => state.begin("counter", { give: offer.get, get: offer.give })),
        ),
        submit("accept", state, whyNotAgree(state, offer.get), when("accept"), _("Accept")),
      ),
  );
}
