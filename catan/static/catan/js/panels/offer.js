// An offer on the table, and the answers as they arrive.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, icon } from "../art.js";
import { RESOURCES, lacking, sizeOf } from "../cards.js";
import { button } from "../patch.js";
import { whyUnpaid } from "../text/reasons.js";
import { cardsTag, plain, rich, seatTag } from "../text/rich.js";
import { panel, submit } from "./parts.js";

/** @import {Table} from "../table.js" */
/** @import {Answer, Cards, Offer} from "../types.js" */

/** @param {string} label @param {Cards} cards @param {Table} table */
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

/** @param {Table} table @param {Cards} price */
function whyNotAgree({ view, host }, price) {
  const missing = lacking(view.you?.hand ?? {}, price);
  return sizeOf(missing) ? whyUnpaid(missing, host) : null;
}

/** @param {Answer | null} answer @param {number} seat @param {Offer} offer @param {Table} table */
function answerRow(answer, seat, offer, table) {
  const name = seatTag(seat);
  const { give = {}, get = {} } = answer ?? {};
  const kind = answer?.answer ?? "waiting";
  const sentence = {
    waiting: _("%(name)s is thinking…", { name }),
    accept: _("%(name)s accepts.", { name }),
    decline: _("%(name)s declines.", { name }),
    counter: _("%(name)s counters with %(give)s for %(get)s.", { name, give: cardsTag(give), get: cardsTag(get) }),
  }[kind];
  const open = table.playing && table.seat === table.view.turn && (kind === "accept" || kind === "counter");
  const move = `confirm ${seat}`;
  const confirm = () => table.whenReady(() => table.legal.includes(move) && table.play(move));
  return html(
    "li",
    { class: `ct-answer-${kind}` },
    rich(sentence, table.host),
    open && submit(move, table, whyNotAgree(table, kind === "counter" ? get : offer.give), confirm, _("Agree")),
  );
}

/** @param {Table} table @param {Offer} offer */
export function offerPanel(table, offer) {
  const { view, seat, host } = table;
  const mine = table.playing && seat === view.turn;
  const asked = table.playing && !mine && !offer.answers[seat ?? 0];
  /** @param {string} move @param {() => void} [action] */
  const when =
    (move, action = () => table.play(move)) =>
    () =>
      table.whenReady(() => table.legal.includes(move) && action());
  /** @param {string} move @param {string} label @param {() => void} action */
  const choice = (move, label, action) =>
    button(move, { class: `button${table.isHinted(move) ? " ct-hinted" : ""}` }, action, label);
  const [given, wanted] = mine
    ? [_("You give"), _("You get")]
    : table.playing
      ? [_("You get"), _("You give")]
      : [_("Offered"), _("Wanted")];
  const others = offer.answers.map(
    (answer, other) => other !== view.turn && !(asked && other === seat) && answerRow(answer, other, offer, table),
  );
  return panel(
    asked ? "asked" : "offered",
    {
      art: "trade",
      title: mine ? _("Your offer") : rich(_("%(name)s offers a trade", { name: seatTag(view.turn) }), host),
    },
    html("div", { class: "ct-terms" }, pile(given, offer.give, table), icon("trade"), pile(wanted, offer.get, table)),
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
          when("decline", () => table.begin("counter", { give: offer.get, get: offer.give })),
        ),
        submit("accept", table, whyNotAgree(table, offer.get), when("accept"), _("Accept")),
      ),
  );
}
