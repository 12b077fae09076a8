// What is read beside the table: standings, played cards, the score sheet and help.

import { html } from "../../frontend/js/dom.js";
import { _, ngettext } from "../../frontend/js/i18n.js";
import { actionPicture, cardPicture, chip, ravenPicture } from "./cards.js";
import { LOKI_CARDS, TERRAINS } from "./moves.js";
import { ACTIONS, cardName, ravenName } from "./names.js";
import { handSize } from "./prompts.js";

/** @import { Host, Player, View } from "./types.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function standing(view, seat) {
  const { home, left, flown, hand } = view.players[seat];
  /** @param {"flight" | "loki"} pile @param {string} label */
  const count = (pile, label) => html("span", { role: "img", "aria-label": label, title: label }, chip(pile), hand[pile]);
  return html("div", { class: "rv-standing", "data-seat": seat },
    html("span", { class: "rv-portrait", "data-seat": seat, title: ravenName(seat) }),
    html("b", {}, home ? _("Home") : ngettext("%(count)s to fly", "%(count)s to fly", left)),
    count("flight", ngettext("%(count)s flight card", "%(count)s flight cards", hand.flight)),
    count("loki", ngettext("%(count)s Loki card", "%(count)s Loki cards", hand.loki)),
    html("i", { style: { "--flown": home ? 1 : flown / (flown + left) } }),
  );
}

/**
 * @param {Host} host
 * @param {View} view
 */
export function playedCards(host, view) {
  const sections = view.players.map((player, seat) => {
    const played = [...player.discards, ...player.spent];
    const kinds = [...TERRAINS, ...LOKI_CARDS].map((card) => {
      const count = played.filter((other) => other === card).length;
      return html("li", { class: count ? "" : "unplayed", "aria-label": `${cardName(card)}: ${count}` },
        html("span", { "aria-hidden": true }, cardPicture(card)), html("b", {}, `× ${count}`));
    });
    return html("section", {},
      html("h3", {}, ravenPicture(seat), host.name(seat)),
      html("p", {}, _("Left to draw: %(flight)s flight, %(loki)s Loki.", player.piles)),
      html("ul", {}, kinds),
    );
  });
  return [
    html("h2", { id: "rv-played-title" }, _("Played cards")),
    ...sections,
    html("p", {}, _("Played flight cards return when the pile runs out. Loki cards are spent for good.")),
    html("form", { method: "dialog" }, html("button", { class: "button" }, _("Close"))),
  ];
}

/**
 * @param {Host} host
 * @param {View} view
 */
export function scoreSheet(host, view) {
  /** @param {string} label @param {(player: Player) => string | number} figure */
  const line = (label, figure) => html("tr", {},
    html("th", { scope: "row" }, label), view.players.map((player) => html("td", {}, figure(player))));
  const tied = view.players.every((player) => player.home);
  return html("div", { class: "rv-score" },
    html("table", {},
      html("tr", {}, html("td"), view.players.map((_player, seat) =>
        html("th", { scope: "col", class: seat === view.winner ? "winner" : "" }, ravenPicture(seat), host.name(seat)))),
      line(_("Spaces still to fly"), (player) => (player.home ? _("Home") : player.left)),
      line(_("Cards in hand"), handSize),
      line(_("Loki cards spent"), (player) => player.spent.length),
    ),
    tied && html("p", {}, _("Both ravens came home, so the cards in hand decided.")),
    view.race > 1 && html("p", {}, _("It took %(count)s races to find a winner.", { count: view.race })),
  );
}

export function help() {
  /** @param {string} title @param {string} text */
  const rule = (title, text) => [html("h3", {}, title), html("p", {}, text)];
  return html("div", { class: "rv-help" },
    rule(_("The race"), _("Fly out along one lane, round the far end, and home along the other. The arrows show your way, and your flag marks the finish.")),
    rule(_("Flying"), _("Play the card that matches the next space: your raven flies on to the end of that terrain. If you hold no match, two cards alike will do.")),
    html("p", { class: "rv-legend" }, TERRAINS.map((terrain) => html("span", {}, chip(terrain), cardName(terrain)))),
    rule(_("Your turn"), _("Play as many cards as you like. Then end your turn, draw three cards and keep at most seven.")),
    rule(_("Loki cards"), _("Each gives one of its two actions, once. A land card is locked while a raven or another card is on it.")),
    html("ul", {}, Object.entries(ACTIONS).map(([action, { name, effect }]) =>
      html("li", {}, actionPicture(action), html("span", {}, html("b", {}, name), effect)))),
    rule(_("Winning"), _("The first raven home wins. If it is the starter's, the other has one last turn; if both get home, more cards in hand wins.")),
    rule(_("Previews"), _("“Spaces” counts what a raven still has to fly. “Flights” counts the matching cards that this would take.")),
    rule(_("Keyboard"), _("Tab and the arrow keys move between cards, Enter chooses, and Escape cancels.")),
  );
}
