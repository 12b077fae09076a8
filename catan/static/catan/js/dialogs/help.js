// A short reminder of the rules and the controls.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { card, cardRow, chipIcon, dice, icon } from "../art.js";
import { WAY_TO_WATER, buildIcon, buildsOf, effectOf, priceOf } from "../builds.js";
import { DEVELOPMENTS, tally } from "../cards.js";
import { CARD_EFFECTS, CARD_NAMES, CATASTROPHES, TERRAIN_NAMES } from "../text/names.js";
import { cardWords } from "../text/rich.js";
import { deckRules } from "./dice-deck.js";

/** @import { View } from "../types.js" */

/** @param {Element} art @param {string} name @param {Element | null} extra @param {string} text */
const entry = (art, name, extra, text) => html("li", {}, art, html("div", {}, html("b", {}, name, extra), text));

/** @param {string} title @param {...(Element | undefined)} content */
const section = (title, ...content) => html("section", {}, html("h3", {}, title), content);

/** @param {Element[]} entries */
const list = (entries) => html("ul", { class: "ct-entries" }, entries);

/** @param {View} view */
function prices(view) {
  return buildsOf(view).map((build) => {
    const price = priceOf(build, view);
    const label = listOf(Object.entries(tally(price)).map(([name, count]) => cardWords(name, count)));
    const cards = html("span", { role: "img", "aria-label": label }, cardRow(price));
    return entry(buildIcon(build, view.you?.seat ?? 0), build.name, cards, effectOf(build, view));
  });
}

/**
 * The rules that only some tables have, each with the picture that stands for it during play.
 * @param {View} view
 */
function tableRules(view) {
  const { size, friendly_robber, dice: source } = view.options;
  const paired = _(
    "When the roller has ended their turn, the third player after them may build, buy, trade with the bank, play a development card and win, without a roll. If you can do nothing, the site ends it for you, unless you turn that off in the settings.",
  );
  const friendly = _(
    "The robber may not go to a hex where an opponent with two points or fewer has built. Secret points don't count.",
  );
  const entries = [
    ...(size === "large" ? [entry(icon("paired"), _("Paired turn"), null, paired)] : []),
    ...(friendly_robber ? [entry(icon("protected"), _("Friendly robber"), null, friendly)] : []),
    ...(source === "deck" ? [entry(icon("deck"), _("Deck of dice"), null, deckRules(view))] : []),
  ];
  return entries.length > 0 && section(_("At this table"), list(entries));
}

/** @param {View} view */
function variant({ stock_tiles, stock_chips }) {
  const tiles = Object.entries(stock_tiles).map(([terrain, count]) => `${TERRAIN_NAMES[terrain]} × ${count}`);
  return [
    section(
      _("Catastrophes"),
      html(
        "p",
        {},
        _("A double threatens a catastrophe. Everybody collects; then a second roll picks the hexes with that number."),
      ),
      list(
        Object.entries(CATASTROPHES).map(([key, { name, effect }], index) =>
          entry(icon(key), name, dice([index + 1, index + 1]), effect),
        ),
      ),
    ),
    section(
      _("The stock"),
      html("p", {}, _("Irrigation and new land draw at random from these tiles and chips.")),
      html("p", {}, listOf(tiles)),
      html(
        "p",
        { class: "ct-stock", role: "img", "aria-label": stock_chips.join(", ") || "0" },
        stock_chips.map(chipIcon),
      ),
    ),
  ];
}

/** @param {View | undefined} view */
export function help(view) {
  const keys = [
    ["R", _("Roll")],
    ["T", _("Trade")],
    ["E", _("End turn")],
    [view?.options.catastrophes ? "1–8" : "1–4", _("Choose from the build bar")],
    ["← ↑ → ↓", _("Move between places on the board")],
    ["Enter", _("Choose, then confirm")],
    ["Esc", _("Cancel")],
    ["+ − 0", _("Zoom")],
  ];
  return html(
    "div",
    { class: "ct-help" },
    section(
      _("Your turn"),
      view &&
        html(
          "p",
          {},
          _(
            "Roll: every hex with that number pays the buildings at its corners. Then trade and build in any order. Reach %(target)s points on your own turn to win.",
            { target: view.options.target },
          ),
        ),
      view &&
        html(
          "p",
          {},
          _("On a seven, whoever holds more than %(limit)s cards discards half, and you move the robber and steal a card.", {
            limit: view.constants.safe_hand,
          }),
        ),
      html(
        "p",
        {},
        _("Point at a hex or tap it to learn about it. Click a glowing place for a preview, and again to confirm."),
      ),
    ),
    view && tableRules(view),
    view && section(_("Prices"), list(prices(view))),
    view?.options.catastrophes && html("p", {}, `${_("Irrigation and afforestation need a building on the hex with a way to water.")} ${WAY_TO_WATER}`),
    view?.options.catastrophes && variant(view),
    section(
      _("Development cards"),
      list(DEVELOPMENTS.map((name) => entry(card(name), CARD_NAMES[name], null, CARD_EFFECTS[name]))),
    ),
    section(
      _("Keyboard"),
      html(
        "dl",
        {},
        keys.flatMap(([key, action]) => [html("dt", {}, html("kbd", {}, key)), html("dd", {}, action)]),
      ),
    ),
  );
}
