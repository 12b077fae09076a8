// The score sheet, which shows where each player's points came from.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { icon } from "../art.js";
import { rich, seatTag } from "../text/rich.js";

/** @import { Host, Match } from "../types.js" */

/** @param {Match} match @param {Host} host */
export function scoreSheet({ view, places }, host) {
  const { city_points, award_points } = view.constants;
  const total = (/** @type {number} */ seat) => view.hands?.[seat].points ?? view.players[seat].points;
  /** @type {[string, string, (seat: number) => number][]} */
  const columns = [
    ["settlement", _("Settlements"), (seat) => view.players[seat].settlements.length],
    ["city", _("Cities"), (seat) => city_points * view.players[seat].cities.length],
    ["roadbuilding", _("Longest road"), (seat) => (view.longest_road === seat ? award_points : 0)],
    ["knight", _("Largest army"), (seat) => (view.largest_army === seat ? award_points : 0)],
    ["point", _("Victory point cards"), (seat) => total(seat) - view.players[seat].points],
    ["star", _("Points"), total],
  ];
  const seats = [...view.players.keys()].sort((a, b) => (places ? places[a] - places[b] : total(b) - total(a)));
  const heads = columns.map(([art, name]) =>
    html(
      "th",
      { scope: "col", title: name, "aria-label": name },
      icon(art),
      html("span", { class: "wide-only" }, name),
    ),
  );
  const rows = seats.map((seat) =>
    html(
      "tr",
      { class: seat === view.you?.seat ? "mine" : null },
      html("th", { scope: "row" }, rich(seatTag(seat), host)),
      columns.map(([, , points]) => html("td", {}, points(seat) || "–")),
    ),
  );
  return html(
    "table",
    { class: "ct-sheet ct-scores", "aria-label": _("Score sheet") },
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, _("Player")), heads)),
    html("tbody", {}, rows),
  );
}
