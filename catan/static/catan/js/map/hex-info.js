// The information about a hex: what it yields, which catastrophes can hit it, and how to protect or restore it.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { chipIcon, icon } from "../art.js";
import { WAY_TO_WATER } from "../builds.js";
import { YIELDS, sizeOf } from "../cards.js";
import { dotsOf, gridOf } from "../geometry.js";
import { pieceCounts } from "../text/catastrophes.js";
import { CATASTROPHES, TERRAIN_NAMES, harbourName, tileName } from "../text/names.js";
import { cardTag, plain, rich, seatTag } from "../text/rich.js";
import { harbourOn } from "./dikes.js";
import { protectionSentences } from "./friendly-robber.js";

/** @import { Hex, Host, View } from "../types.js" */

/** @param {string} art @param {string | Node} sentence */
export const advice = (art, sentence) => html("p", { class: "ct-advice" }, icon(art), sentence);

/** @param {number} count */
const dikesSentence = (count) =>
  ngettext("%(count)s more dike turns it into land.", "%(count)s more dikes turn it into land.", count);

/** @param {Hex} tile */
function yieldSentence({ terrain, chip }) {
  const resource = YIELDS[terrain];
  if (!resource) return _("Yields nothing.");
  if (!chip) return _("Yields nothing without a number chip.");
  return _("Yields %(resource)s on %(dots)s of 36 rolls.", { resource: cardTag(resource), dots: dotsOf(chip) });
}

/**
 * With the deck of dice, a chip's dots hold only on average, so this gives the odds of the next roll.
 * @param {View} view
 * @param {Hex} tile
 */
function deckOdds({ dice_left }, { chip }) {
  if (!dice_left || !chip) return null;
  const values = { chip, count: dice_left.totals[chip], all: sizeOf(dice_left.totals) };
  return advice("deck", _("Rolls of %(chip)s left in the deck of dice: %(count)s of %(all)s.", values));
}

/** @param {View} view @param {string} hex @returns {[string, string][]} Pairs of an icon name and a sentence. */
function preventionTips(view, hex) {
  const { threats, irrigation, afforest } = view.hexes[hex];
  const irrigable = view.irrigable.includes(hex);
  const afforestable = afforest && view.stock_tiles.forest > 0;
  /** @type {[unknown, string, string][]} */
  const all = [
    // The open sea beyond the rim can never be reclaimed.
    [
      threats.includes("flood") && !gridOf(view).isOnRim(hex),
      "flood",
      _("Reclaim the water beside it with dikes to keep floods away."),
    ],
    [threats.includes("epidemic"), "vaccinate", _("Vaccinate a city here to save it from an epidemic.")],
    [
      threats.includes("drought") || threats.includes("volcano"),
      "irrigate",
      _("If it loses its chip, irrigation brings a new one."),
    ],
    [irrigable, "irrigate", _("Irrigate it with any %(count)s cards to make it yield.", { count: irrigation ?? 0 })],
    [irrigation && !irrigable, "irrigate", _("The stock lacks the chip or tile that irrigation needs.")],
    [afforestable, "afforest", _("Afforestation turns it into a forest.")],
    [
      (irrigable || afforestable) && view.you && !view.you.watered.includes(hex),
      "settlement",
      `${_("For that you need a building here with a way to water.")} ${WAY_TO_WATER}`,
    ],
  ];
  return all.flatMap(([holds, art, sentence]) => (holds ? [[art, sentence]] : []));
}

/** @param {View} view @param {string} hex */
function waterInfo(view, hex) {
  const harbour = view.harbours[harbourOn(view, hex) ?? ""];
  if (!harbour && !view.options.catastrophes) return [];
  return [
    html("h3", {}, harbour && icon(harbour.kind), harbour ? harbourName(harbour) : _("Water")),
    harbour && html("p", {}, _("A building at either pier lets you trade with the bank at this rate.")),
    view.options.catastrophes && html("p", {}, _("When each of its sides is on land or has a dike, it becomes land.")),
    view.dikes_needed[hex] > 0 && html("p", {}, html("b", {}, dikesSentence(view.dikes_needed[hex]))),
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
    deckOdds(view, tile),
    view.robber === hex && advice("robber", _("The robber blocks it.")),
    ...protectionSentences(view, hex).map((sentence) => advice("protected", rich(sentence, host))),
    threats.length > 0 && html("h4", {}, _("It can be struck by")),
    threats.length > 0 &&
      html(
        "ul",
        { class: "ct-threats" },
        threats.map((name) => html("li", {}, icon(name), CATASTROPHES[name].name)),
      ),
    ...preventionTips(view, hex).map(([art, sentence]) => advice(art, sentence)),
  ];
}

/**
 * Describes each player's buildings on a hex.
 * @param {View} view
 * @param {string} hex
 * @returns {string[]} Sentences with tags, to be expanded by `rich` or `plain`.
 */
export function buildingSentences(view, hex) {
  const grid = gridOf(view);
  return view.players.flatMap((player, seat) => {
    const here = (/** @type {string[]} */ places) => places.filter((place) => grid.touches(place, hex)).length;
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
  const harbour = view.harbours[harbourOn(view, hex) ?? ""];
  const name = view.hexes[hex] ? tileName(view.hexes[hex]) : harbour ? harbourName(harbour) : _("Water");
  const robber = view.robber === hex ? [_("The robber blocks it.")] : [];
  const dikes = view.dikes_needed[hex] ? [dikesSentence(view.dikes_needed[hex])] : [];
  const people = [...buildingSentences(view, hex), ...protectionSentences(view, hex)];
  return plain([`${hex}: ${name}.`, ...robber, ...dikes, ...people].join(" "), host);
}
