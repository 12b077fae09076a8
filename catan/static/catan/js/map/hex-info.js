// The information about a hex: what it yields, which catastrophes can hit it, and how to protect or restore it.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { chipIcon, icon } from "../art.js";
import { YIELDS } from "../cards.js";
import { dotsOf, touches } from "../geometry.js";
import { pieceCounts } from "../text/catastrophes.js";
import { CATASTROPHES, TERRAIN_NAMES, harbourName, tileName } from "../text/names.js";
import { cardTag, plain, rich, seatTag } from "../text/rich.js";

/** @import { Hex, Host, View } from "../types.js" */

/** @param {View} view @param {string} hex */
const harbourOn = (view, hex) => Object.entries(view.harbours).find(([name]) => name.startsWith(hex))?.[1];

/** @param {Hex} tile */
function yieldSentence({ terrain, chip }) {
  const resource = YIELDS[terrain];
  if (!resource) return _("Yields nothing.");
  if (!chip) return _("Yields nothing without a number chip.");
  return _("Yields %(resource)s on %(dots)s of 36 rolls.", { resource: cardTag(resource), dots: dotsOf(chip) });
}

/** @param {View} view @param {string} hex @returns {[string, string][]} Pairs of an icon name and a sentence. */
function preventionTips(view, hex) {
  const { threats, irrigation, afforest } = view.hexes[hex];
  /** @type {[unknown, string, string][]} */
  const all = [
    [threats.includes("flood"), "flood", _("Reclaim the water beside it with dikes to keep floods away.")],
    [threats.includes("epidemic"), "vaccinate", _("Vaccinate a city here to save it from an epidemic.")],
    [
      threats.includes("drought") || threats.includes("volcano"),
      "irrigate",
      _("If it loses its chip, irrigation brings a new one."),
    ],
    [irrigation, "irrigate", _("Irrigate it with any %(count)s cards to make it yield.", { count: irrigation ?? 0 })],
    [afforest, "afforest", _("Afforestation turns it into a forest.")],
    [
      (irrigation || afforest) && view.you && !view.you.watered.includes(hex),
      "settlement",
      _("For that you need a building here with a way to water."),
    ],
  ];
  return all.flatMap(([holds, art, sentence]) => (holds ? [[art, sentence]] : []));
}

/** @param {View} view @param {string} hex */
function waterInfo(view, hex) {
  const harbour = harbourOn(view, hex);
  if (!harbour && !view.options.catastrophes) return [];
  return [
    html("h3", {}, harbour && icon(harbour.kind), harbour ? harbourName(harbour) : _("Water")),
    harbour && html("p", {}, _("A building at either pier lets you trade with the bank at this rate.")),
    view.options.catastrophes && html("p", {}, _("When each of its sides is on land or has a dike, it becomes land.")),
    view.options.catastrophes && harbour && html("p", {}, _("The harbour would then be lost.")),
  ];
}

/** @param {View} view @param {string} hex @param {Host} host */
export function hexInfo(view, hex, host) {
  const tile = view.hexes[hex];
  if (!tile) return waterInfo(view, hex);
  const threats = tile.chip ? tile.threats : [];
  return [
    html("h3", {}, tile.chip && chipIcon(tile.chip), TERRAIN_NAMES[tile.terrain]),
    html("p", {}, rich(yieldSentence(tile), host)),
    view.robber === hex && html("p", { class: "ct-advice" }, icon("robber"), _("The robber blocks it.")),
    threats.length > 0 && html("h4", {}, _("It can be struck by")),
    threats.length > 0 &&
      html(
        "ul",
        { class: "ct-threats" },
        threats.map((name) => html("li", {}, icon(name), CATASTROPHES[name].name)),
      ),
    ...preventionTips(view, hex).map(([art, sentence]) => html("p", { class: "ct-advice" }, icon(art), sentence)),
  ];
}

/**
 * Describes each player's buildings on a hex.
 * @param {View} view
 * @param {string} hex
 * @returns {string[]} Sentences with tags, to be expanded by `rich` or `plain`.
 */
export function buildingSentences(view, hex) {
  return view.players.flatMap((player, seat) => {
    const here = (/** @type {string[]} */ places) => places.filter((place) => touches(place, hex)).length;
    const things = pieceCounts({
      settlements: here(player.settlements),
      cities: here(player.cities),
      roads: 0,
      markers: 0,
    });
    return things.length ? _("%(name)s has %(things)s here.", { name: seatTag(seat), things: listOf(things) }) : [];
  });
}

/**
 * Returns a hex's label for screen readers.
 * @param {View} view
 * @param {string} hex
 * @param {Host} host
 */
export function hexLabel(view, hex, host) {
  const harbour = harbourOn(view, hex);
  const name = view.hexes[hex] ? tileName(view.hexes[hex]) : harbour ? harbourName(harbour) : _("Water");
  const robber = view.robber === hex ? [_("The robber blocks it.")] : [];
  return plain([`${hex}: ${name}.`, ...robber, ...buildingSentences(view, hex)].join(" "), host);
}
