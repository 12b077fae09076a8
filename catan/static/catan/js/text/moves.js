// Describes a move as a sentence, for hints and reviews.

import { _, listOf } from "../../../frontend/js/i18n.js";
import { fixedAfforestationCards } from "../builds.js";
import { tally } from "../cards.js";
import { gridOf } from "../geometry.js";
import { cardsOfLots, readTerms } from "../state/trade-moves.js";
import { tileName } from "./names.js";
import { cardTag, cardsTag, seatTag } from "./rich.js";

/** @import { View } from "../types.js" */

/**
 * Names the land at a hex, corner or side, such as "Forest 8 and Hills 5".
 * @param {View} view
 * @param {string} place
 */
export function placeName(view, place) {
  const tiles = gridOf(view).hexesAt(place).flatMap((hex) => view.hexes[hex] ?? []);
  return tiles.length ? listOf(tiles.map(tileName)) : _("open water");
}

/**
 * @param {string} move
 * @param {number} seat
 * @param {View} view
 * @returns {string} A sentence with tags, to be expanded by `rich` or `plain`.
 */
export function moveSentence(move, seat, view) {
  const [verb, ...words] = move.split(" ");
  const at = () => ({ place: placeName(view, words[0]) });
  const cards = cardsTag(tally(words));
  const terms = () => {
    const { give, get } = readTerms(words);
    return { give: cardsTag(give), get: cardsTag(get) };
  };
  /** @type {Record<string, () => string>} */
  const sentences = {
    settle: () => _("Build a settlement at %(place)s.", at()),
    road: () => _("Build a road along %(place)s.", at()),
    city: () => _("Build a city at %(place)s.", at()),
    dike: () => _("Build a dike on the marked side."),
    vaccinate: () => _("Vaccinate the city at %(place)s.", at()),
    irrigate: () => _("Irrigate %(place)s, paying %(cards)s.", { ...at(), cards }),
    afforest: () =>
      _("Plant a forest on %(place)s, paying %(cards)s.", {
        ...at(),
        cards: cardsTag(tally([...words, ...fixedAfforestationCards(view)])),
      }),
    robber: () =>
      words[1]
        ? _("Move the robber to %(place)s and rob %(name)s.", { ...at(), name: seatTag(Number(words[1])) })
        : _("Move the robber to %(place)s.", at()),
    roll: () => _("Roll the dice."),
    discard: () => _("Discard %(cards)s.", { cards }),
    take: () => _("Take %(cards)s.", { cards }),
    buy: () => _("Buy a development card."),
    plenty: () => _("Play %(card)s for %(cards)s.", { card: cardTag(verb), cards }),
    monopoly: () => _("Play %(card)s for %(cards)s.", { card: cardTag(verb), cards: cardTag(words[0]) }),
    bank: () => {
      const rates = (view.hands?.[seat] ?? view.you)?.rates;
      const lots = readTerms(words).give;
      const give = rates ? cardsTag(cardsOfLots(lots, rates)) : listOf(Object.keys(lots).map(cardTag));
      return _("Give the bank %(give)s for %(get)s.", { ...terms(), give });
    },
    offer: () => {
      if (words[0] === "any") return _("Ask who has %(get)s.", terms());
      return words.includes("any") ? _("Ask who wants %(give)s.", terms()) : _("Offer %(give)s for %(get)s.", terms());
    },
    counter: () => _("Counter with %(give)s for %(get)s.", terms()),
    accept: () => _("Accept the offer."),
    decline: () => _("Decline the offer."),
    confirm: () => _("Trade with %(name)s.", { name: seatTag(Number(words[0])) }),
    withdraw: () => _("Withdraw the offer."),
    end: () => _("End the turn."),
  };
  return sentences[verb]?.() ?? _("Play %(card)s.", { card: cardTag(verb) });
}
