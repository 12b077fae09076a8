// What is left in the deck of dice: a small chart beside the map, and the dialog that it opens.

import { openDialog } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";
import { dice, icon } from "../art.js";
import { button } from "../button.js";
import { sizeOf } from "../cards.js";
import { dotsOf } from "../geometry.js";
import { CATASTROPHES } from "../text/names.js";

/** @import { DiceLeft, View } from "../types.js" */

/** @param {View} view */
export function deckRules({ options }) {
  const rule = _("Each roll is drawn from a deck of all 36 rolls. After 24 draws, all go back and are shuffled.");
  return options.catastrophes ? `${rule} ${_("A catastrophe's second roll uses real dice.")}` : rule;
}

/** @param {DiceLeft} left */
const shuffleSentence = ({ until_shuffle }) =>
  ngettext("%(count)s roll until the shuffle", "%(count)s rolls until the shuffle", until_shuffle);

/**
 * Draws a column for each total, with a box for each of its rolls. Those that have been drawn are hollow.
 * @param {DiceLeft} left
 */
function columns({ totals }) {
  const entries = Object.entries(totals).map(([total, count]) => ({ total, count, all: dotsOf(Number(total)) }));
  const label = entries.map((values) => _("%(total)s: %(count)s of %(all)s left.", values)).join(" ");
  return html(
    "span",
    { class: "ct-deck-columns", role: "img", "aria-label": label },
    entries.map(({ total, count, all }) =>
      html(
        "span",
        { "data-key": total },
        html("b", {}, total),
        Array.from({ length: all }, (_box, index) => html("i", { class: index < count ? "ct-in-deck" : null })),
      ),
    ),
  );
}

/** @param {DiceLeft} left */
function doubles(left) {
  const entries = Object.entries(CATASTROPHES).map(([key, { name }], index) => {
    const inDeck = left.doubles.includes(index + 1);
    return html(
      "li",
      { "data-key": key, class: inDeck ? null : "ct-drawn" },
      icon(key),
      html("div", {}, html("b", {}, name), html("span", {}, dice([index + 1, index + 1]), " ", inDeck ? _("in the deck") : _("drawn"))),
    );
  });
  return [html("h3", {}, _("Catastrophes")), html("ul", { class: "ct-entries" }, entries)];
}

export class DiceDeck {
  #content = html("div", { class: "ct-deck" });

  /**
   * The button that opens the dialog. Where there is room, it shows the chart itself.
   * @param {View} view
   */
  button(view) {
    const left = view.dice_left;
    if (!left) return null;
    const label = `${_("Deck of dice")}: ${shuffleSentence(left)}`;
    const open = () => {
      openDialog(_("Deck of dice"), [this.#content]);
      this.refresh(view);
    };
    return button(
      "deck",
      { class: "ct-deck-button", title: label },
      open,
      icon("deck"),
      html("b", { "aria-hidden": true }, left.until_shuffle),
      html("span", { class: "ct-deck-caption" }, label),
      html("span", { class: "ct-deck-chart", "aria-hidden": true }, columns(left)),
    );
  }

  /**
   * Updates the dialog, if it is open.
   * @param {View} view
   */
  refresh(view) {
    const left = view.dice_left;
    if (!left || !this.#content.isConnected) return;
    const size = _("%(count)s of 36 rolls are left", { count: sizeOf(left.totals) });
    patch(this.#content, [
      html("p", {}, html("b", {}, `${size} · ${shuffleSentence(left)}`)),
      columns(left),
      html("p", { class: "soft" }, deckRules(view)),
      ...(view.options.catastrophes ? doubles(left) : []),
    ]);
  }
}
