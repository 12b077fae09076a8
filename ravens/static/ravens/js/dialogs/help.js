// A short reminder of the rules and the controls.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { actionPicture, chip } from "../art.js";
import { TERRAINS } from "../moves.js";
import { ACTIONS, cardName } from "../text/names.js";

export function help() {
  /** @param {string} title @param {string} text */
  const rule = (title, text) => [html("h3", {}, title), html("p", {}, text)];
  return html(
    "div",
    { class: "rv-help" },
    rule(
      _("The race"),
      _(
        "Fly out along one lane, round the far end, and home along the other. The arrows show your way, and your flag marks the finish.",
      ),
    ),
    rule(
      _("Flying"),
      _(
        "Play the card that matches the next space: your raven flies on to the end of that terrain. If you hold no match, two cards alike will do.",
      ),
    ),
    html(
      "p",
      { class: "rv-legend" },
      TERRAINS.map((terrain) => html("span", {}, chip(terrain), cardName(terrain))),
    ),
    rule(
      _("Your turn"),
      _("Play as many cards as you like. Then end your turn, draw three cards and keep at most seven."),
    ),
    rule(
      _("Loki cards"),
      _("Each gives one of its two actions, once. A land card is locked while a raven or another card is on it."),
    ),
    html(
      "ul",
      {},
      Object.entries(ACTIONS).map(([action, { name, effect }]) =>
        html("li", {}, actionPicture(action), html("span", {}, html("b", {}, name), effect)),
      ),
    ),
    rule(
      _("Winning"),
      _(
        "The first raven home wins. If it is the starter's, the other has one last turn; if both get home, more cards in hand wins.",
      ),
    ),
    rule(
      _("Previews"),
      _("“Spaces” counts what a raven still has to fly. “Flights” counts the matching cards that this would take."),
    ),
    rule(_("Keyboard"), _("Tab and the arrow keys move between cards, Enter chooses, and Escape cancels.")),
  );
}
