// The score sheet on the result screen.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { ravenPicture } from "../art.js";
import { handSize } from "../text/prompts.js";

/** @import { Host, Player, View } from "../types.js" */

/**
 * @param {Host} host
 * @param {View} view
 */
export function scoreSheet(host, view) {
  /** @param {string} label @param {(player: Player) => string | number} figure */
  const line = (label, figure) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      view.players.map((player) => html("td", {}, figure(player))),
    );
  const tied = view.players.every((player) => player.home);
  return html(
    "div",
    { class: "rv-score" },
    html(
      "table",
      {},
      html(
        "tr",
        {},
        html("td"),
        view.players.map((_player, seat) =>
          html(
            "th",
            { scope: "col", class: seat === view.winner ? "winner" : "" },
            ravenPicture(seat),
            host.name(seat),
          ),
        ),
      ),
      line(_("Spaces still to fly"), (player) => (player.home ? _("Home") : player.left)),
      line(_("Cards in hand"), handSize),
      line(_("Loki cards spent"), (player) => player.spent.length),
    ),
    tied && html("p", {}, _("Both ravens came home, so the cards in hand decided.")),
    view.race > 1 && html("p", {}, _("It took %(count)s races to find a winner.", { count: view.race })),
  );
}
