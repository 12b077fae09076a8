// The board's part of a seat panel: the distance left and the card counts.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { chip } from "../art.js";
import { ravenName } from "../text/names.js";

/** @import { View } from "../types.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function standing(view, seat) {
  const { home, left, flown, hand } = view.players[seat];
  /** @param {"flight" | "loki"} pile @param {string} label */
  const count = (pile, label) =>
    html("span", { role: "img", "aria-label": label, title: label }, chip(pile), hand[pile]);
  return html(
    "div",
    { class: "rv-standing", "data-seat": seat },
    html("span", { class: "rv-portrait", "data-seat": seat, title: ravenName(seat) }),
    html("b", {}, home ? _("Home") : ngettext("%(count)s to fly", "%(count)s to fly", left)),
    count("flight", ngettext("%(count)s flight card", "%(count)s flight cards", hand.flight)),
    count("loki", ngettext("%(count)s Loki card", "%(count)s Loki cards", hand.loki)),
    html("i", { style: { "--flown": home ? 1 : flown / (flown + left) } }),
  );
}
