// The translated names of cards and actions, and descriptions of moves.

import { _, ngettext } from "../../../frontend/js/i18n.js";
import { isLoki, journeyOf } from "../moves.js";

/** @import { View } from "../types.js" */

/** @type {Record<string, string>} */
const TERRAIN_NAMES = {
  forest: _("Forest"),
  mountain: _("Mountain"),
  river: _("River"),
  snow: _("Snow"),
  wheat: _("Wheat"),
};

/** @type {Record<string, {name: string, effect: string}>} */
export const ACTIONS = {
  forward: { name: _("Forward"), effect: _("Your raven moves one space on.") },
  back: { name: _("Push back"), effect: _("The other raven moves one space back.") },
  rotate: { name: _("Rotate"), effect: _("Turn a land card half round.") },
  remove: { name: _("Remove"), effect: _("Take a land card out of the row.") },
  swap: { name: _("Swap"), effect: _("Two land cards change places.") },
  slide: { name: _("Slide"), effect: _("Push a land card across, so that one lane loses a space.") },
  extra: { name: _("Draw two"), effect: _("Draw two cards and play on.") },
  loop: { name: _("Loop"), effect: _("Draw a land card, which you must lay as a detour.") },
};

/** @param {string} card A terrain, a land card, a Loki card, or the back of a `flight` or `loki` card. */
export function cardName(card) {
  if (card === "flight") return _("Flight card");
  if (card === "loki") return _("Loki card");
  if (!isLoki(card)) return TERRAIN_NAMES[card];
  return card
    .split("/")
    .map((half) => TERRAIN_NAMES[half] ?? ACTIONS[half].name)
    .join(" / ");
}

/** @param {number} seat */
export const ravenName = (seat) => (seat ? _("Muninn") : _("Huginn"));

/**
 * A move as a sentence that tells the player what to do.
 * @param {View} view
 * @param {string} move
 * @param {number} seat
 */
export function moveInWords(view, move, seat) {
  const [action, first, second, third] = move.split(" ");
  const column = parseInt(first?.replace(/^[NS]/, ""));
  switch (action) {
    case "fly": {
      const spaces = journeyOf(view, move, seat)?.via.length ?? 0;
      const values = { card: cardName(first) };
      return second
        ? ngettext(
            "Fly %(count)s space with a pair of %(card)s.",
            "Fly %(count)s spaces with a pair of %(card)s.",
            spaces,
            values,
          )
        : ngettext("Fly %(count)s space with %(card)s.", "Fly %(count)s spaces with %(card)s.", spaces, values);
    }
    case "rotate":
      return first.includes("+")
        ? _("Rotate the loop beside card %(column)s.", { column })
        : _("Rotate card %(column)s.", { column });
    case "remove":
      return _("Remove card %(column)s.", { column });
    case "swap":
      return _("Swap cards %(first)s and %(second)s.", { first, second });
    case "slide":
      return second === "north"
        ? _("Slide card %(column)s north.", { column })
        : _("Slide card %(column)s south.", { column });
    case "lay": {
      const values = { land: cardName(third), first: second, second: Number(second) + 1 };
      return first === "north"
        ? _("Lay %(land)s north of cards %(first)s and %(second)s.", values)
        : _("Lay %(land)s south of cards %(first)s and %(second)s.", values);
    }
    case "end":
      return _("End the turn.");
    case "draw":
      return first === "loki" ? _("Draw a Loki card.") : _("Draw a flight card.");
    case "discard":
      return _("Discard %(card)s.", { card: cardName(first) });
    default:
      return ACTIONS[action].effect;
  }
}
