// The dialog that lists the cards each player has played.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { cardPicture, ravenPicture } from "../art.js";
import { LOKI_CARDS, TERRAINS } from "../moves.js";
import { cardName } from "../text/names.js";

/** @import { Host, View } from "../types.js" */

/**
 * @param {Host} host
 * @param {View} view
 */
export function playedCards(host, view) {
  const sections = view.players.map((player, seat) => {
    const played = [...player.discards, ...player.spent];
    const kinds = [...TERRAINS, ...LOKI_CARDS].map((card) => {
      const count = played.filter((other) => other === card).length;
      return html(
        "li",
        { class: count ? "" : "unplayed", "aria-label": `${cardName(card)}: ${count}` },
        html("span", { "aria-hidden": true }, cardPicture(card)),
        html("b", {}, `× ${count}`),
      );
    });
    return html(
      "section",
      {},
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
