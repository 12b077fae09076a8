// The things that a player can build or buy, with their names and explanations.

import { _ } from "../../frontend/js/i18n.js";
import { icon, pieceIcon } from "./art.js";
import { spread } from "./cards.js";

/** @import { View } from "./types.js" */

/**
 * @typedef {object} Build
 * @property {string} verb The first word of its move.
 * @property {string} kind Its key in the view.
 * @property {string} name
 * @property {string} effect
 * @property {string} prompt
 * @property {string} nowhere The explanation shown when there is no legal place for it.
 * @property {string} [soldOut] The explanation shown when the stock has run out.
 * @property {string} [supply] The key in a player's `pieces` that counts how many are left.
 */

export const WAY_TO_WATER = _("A way to water means that the building stands at the water, or that your roads lead from it to water.");

export const USELESS_VACCINATION = _("No epidemic can strike, so a vaccination is of no use for now.");

/** @type {Build[]} */
export const BUILDS = [
  {
    verb: "road",
    kind: "road",
    supply: "roads",
    name: _("Road"),
    effect: _("Leads to new corners. The longest road is worth 2 points."),
    prompt: _("Choose a glowing side for your road."),
    nowhere: _("No free side on land joins your roads or buildings."),
  },
  {
    verb: "settle",
    kind: "settlement",
    supply: "settlements",
    name: _("Settlement"),
    effect: _("1 point. Collects one card from each of its hexes."),
    prompt: _("Choose a glowing corner for your settlement."),
    nowhere: _("Your roads reach no corner that is two sides away from every building."),
  },
  {
    verb: "city",
    kind: "city",
    supply: "cities",
    name: _("City"),
    effect: _("2 points. Replaces a settlement and collects two cards."),
    prompt: _("Choose the settlement that becomes a city."),
    nowhere: _("You have no settlement to turn into a city."),
  },
  {
    verb: "buy",
    kind: "card",
    name: _("Development"),
    effect: _("A secret card: a knight, a victory point or a windfall."),
    prompt: _("Buy a development card?"),
    nowhere: "",
    soldOut: _("The development cards are sold out."),
  },
  {
    verb: "irrigate",
    kind: "irrigation",
    name: _("Irrigation"),
    effect: _("Gives a hex without a number a new chip. Desert costs 5 cards and becomes fertile."),
    prompt: _("Choose a glowing hex to irrigate."),
    nowhere: `${_("You need a building with a way to water on a hex that has no number chip.")} ${WAY_TO_WATER}`,
    soldOut: _("The stock lacks the chip or tile that irrigation needs."),
  },
  {
    verb: "afforest",
    kind: "afforestation",
    name: _("Afforestation"),
    effect: _("Turns hills into a forest, which then needs irrigating for a chip."),
    prompt: _("Choose the hills that become a forest."),
    nowhere: `${_("You need a building with a way to water on hills.")} ${WAY_TO_WATER}`,
    soldOut: _("There is no forest tile in the stock."),
  },
  {
    verb: "vaccinate",
    kind: "vaccination",
    name: _("Vaccination"),
    effect: _("Saves a city from one epidemic."),
    prompt: _("Choose the city to vaccinate."),
    nowhere: _("You have no city that lacks a vaccination."),
  },
  {
    verb: "dike",
    kind: "dike",
    supply: "roads",
    name: _("Dike"),
    effect: _("Water that is enclosed by land and dikes becomes new land."),
    prompt: _("Choose a glowing side in the water for your dike."),
    nowhere: _("No free side in the water joins your buildings, roads or dikes."),
    soldOut: _("The stock has no tile left for new land."),
  },
];

/** The builds that only Catastrophes has. */
const PREVENTIONS = BUILDS.slice(4);

/** @param {View} view */
export const buildsOf = (view) => BUILDS.filter((build) => view.options.catastrophes || !PREVENTIONS.includes(build));

/** @param {string} verb */
export const buildFor = (verb) => BUILDS.find((build) => build.verb === verb);

/**
 * Whether a build would protect against nothing. That can change, because dikes and irrigation make new inland hexes.
 * @param {Build} build
 * @param {View} view
 */
export const isUseless = (build, view) =>
  build.verb === "vaccinate" && !Object.values(view.hexes).some(({ threats }) => threats.includes("epidemic"));

/** @param {Build} build @param {View} view */
export const effectOf = (build, view) => (isUseless(build, view) ? `${build.effect} ${USELESS_VACCINATION}` : build.effect);

/**
 * Returns a price as one name for each card, with "any" for a card that the player chooses.
 * @param {Build} build
 * @param {View} view
 */
export function priceOf({ kind }, view) {
  const cost = view.costs[kind] ?? view.constants.flexible_costs[kind];
  return [...spread(cost), ...Array.from({ length: cost.any ?? 0 }, () => "any")];
}

/**
 * Returns the cards of afforestation's price that the player does not choose, and that its move therefore omits.
 * @param {View} view
 */
export const fixedAfforestationCards = (view) => spread(view.constants.flexible_costs.afforestation);

/** @param {Build} build @param {number} seat */
export const buildIcon = (build, seat) => (build.supply ? pieceIcon(build.kind, seat) : icon(build.verb));
