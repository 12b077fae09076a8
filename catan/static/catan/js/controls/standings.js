// What the board shows in each seat's panel: points, cards, knights, road length, and its part in the present turn.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { die, icon, pieceIcon } from "../art.js";

/** @import { View } from "../types.js" */

/**
 * @param {string} key
 * @param {Element} art
 * @param {number} value
 * @param {string} label
 * @param {string | false} [accent]
 */
function figure(key, art, value, label, accent) {
  return html(
    "span",
    { "data-key": key, class: accent || null, role: "img", "aria-label": label, title: label },
    art,
    html("b", {}, value),
  );
}

/** @param {View} view @param {number} seat */
export function standing(view, seat) {
  const { hand_size, card_count, knights, road_length, points: open, protected: spared } = view.players[seat];
  const points = (view.hands?.[seat] ?? (view.you?.seat === seat ? view.you : null))?.points ?? open;
  const [army, road] = [view.largest_army === seat, view.longest_road === seat];
  const pointWords =
    points > open
      ? _("%(count)s points, %(hidden)s of them secret", { count: points, hidden: points - open })
      : ngettext("%(count)s point", "%(count)s points", points);
  const protection = spared ? ` · ${_("Protected from the friendly robber")}` : "";
  const armyWords = army
    ? _("Largest army: %(count)s knights", { count: knights })
    : ngettext("%(count)s knight played", "%(count)s knights played", knights);
  const roadWords = road
    ? _("Longest road: %(count)s", { count: road_length })
    : _("Road length: %(count)s", { count: road_length });
  const handWords = ngettext("%(count)s resource card", "%(count)s resource cards", hand_size);
  return html(
    "div",
    { class: "ct-standing" },
    figure("points", icon(spared ? "protected" : "star"), points, pointWords + protection, "ct-points"),
    figure("hand", icon("cards"), hand_size, handWords, hand_size > view.constants.safe_hand && "ct-risky"),
    figure(
      "cards",
      icon("buy"),
      card_count,
      ngettext("%(count)s development card", "%(count)s development cards", card_count),
    ),
    figure("largest_army", icon("knight"), knights, armyWords, army && "ct-award"),
    figure("longest_road", pieceIcon("road", seat), road_length, roadWords, road && "ct-award"),
  );
}

/**
 * Marks the roller and the seat with the paired turn. Without paired turns, the shell's own marker says enough.
 * @param {View} view
 * @param {number} seat
 */
export function turnBadge({ roller, paired_seat, paired, phase }, seat) {
  if (paired_seat === null || phase === "over") return null;
  /** @param {string} key @param {Element} art @param {string} text @param {string} label @param {boolean} now */
  const badge = (key, art, text, label, now) =>
    html(
      "span",
      { "data-key": key, class: `ct-badge${now ? " ct-now" : ""}`, role: "img", "aria-label": label, title: label },
      art,
      html("span", {}, text),
    );
  if (seat === roller) return badge("roller", die(5), _("Roller"), _("Has this turn's roll"), !paired);
  const label = paired ? _("Has the paired turn") : _("Has the paired turn next");
  return seat === paired_seat ? badge("paired", icon("paired"), _("Paired"), label, paired) : null;
}
