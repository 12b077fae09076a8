// Predicts the first events of the player's own move. Showing them at once hides the network delay.

import { buildFor, fixedAfforestationCards } from "../builds.js";
import { tally } from "../cards.js";
import { cardsOfLots, readTerms } from "./trade-moves.js";

/** @import { GameEvent, View } from "../types.js" */

/**
 * If the outcome depends on chance, only the payment is predicted, as a `pay` event. The server never sends that type.
 * @param {string} move
 * @param {View} view
 * @returns {GameEvent[]}
 */
export function predictEvents(move, view) {
  if (!view.you) return [];
  const { seat, rates } = view.you;
  const [verb, ...words] = move.split(" ");
  switch (verb) {
    case "road":
    case "settle":
    case "city":
    case "dike":
    case "vaccinate": {
      const piece = buildFor(verb)?.kind ?? verb;
      return [{ type: "build", seat, piece, at: words[0], cost: view.phase === "build" ? view.costs[piece] : {} }];
    }
    case "buy":
      return [{ type: "pay", seat, cost: view.costs.card }];
    case "irrigate":
      return [{ type: "pay", seat, cost: tally(words.slice(1)) }];
    case "afforest":
      return [{ type: "pay", seat, cost: tally([...fixedAfforestationCards(view), ...words.slice(1)]) }];
    case "robber":
      return [{ type: verb, seat, hex: words[0], from: view.robber }];
    case "discard":
    case "take":
      return [{ type: verb, seat, cards: tally(words) }];
    case "knight":
    case "roadbuilding":
    case "monopoly":
      return [{ type: "play", seat, card: verb }];
    case "plenty":
      return [
        { type: "play", seat, card: verb },
        { type: verb, seat, cards: tally(words) },
      ];
    case "bank": {
      const { give, get } = readTerms(words);
      return [{ type: verb, seat, give: cardsOfLots(give, rates), get }];
    }
    case "offer":
    case "counter":
      return [{ type: verb, seat, ...readTerms(words), ...(words.includes("any") && { open: true }) }];
    case "accept":
    case "decline":
    case "withdraw":
      return [{ type: verb, seat }];
    case "confirm": {
      const partner = Number(words[0]);
      const answer = view.offer?.answers[partner];
      const { give, get } = answer?.answer === "counter" ? { give: answer.get, get: answer.give } : (view.offer ?? {});
      return give ? [{ type: "trade", seat, partner, give, get }] : [];
    }
    default:
      return [];
  }
}
