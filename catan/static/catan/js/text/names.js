// The translated names and descriptions of cards, terrains and catastrophes.

import { _ } from "../../../frontend/js/i18n.js";

/** @import { Tile } from "../types.js" */

/** @type {Record<string, string>} */
export const CARD_NAMES = {
  wood: _("wood"),
  brick: _("brick"),
  wool: _("wool"),
  grain: _("grain"),
  ore: _("ore"),
  any: _("any resource"),
  knight: _("Knight"),
  point: _("Victory point"),
  roadbuilding: _("Road building"),
  plenty: _("Year of plenty"),
  monopoly: _("Monopoly"),
};

/** @type {Record<string, string>} */
export const CARD_EFFECTS = {
  knight: _("Move the robber and steal a card. Three knights or more can win the largest army."),
  point: _("It counts as a point already, and stays secret until the game ends."),
  roadbuilding: _("Place two roads for free."),
  plenty: _("Take any two cards from the bank."),
  monopoly: _("Name a resource: everybody hands you all that they have of it."),
};

/** @type {Record<string, string>} */
export const TERRAIN_NAMES = {
  forest: _("Forest"),
  hills: _("Hills"),
  pasture: _("Pasture"),
  fields: _("Fields"),
  mountains: _("Mountains"),
  desert: _("Desert"),
  gold: _("Gold field"),
};

/**
 * Listed in the order of the doubles that threaten them, from double 1 to double 6.
 * @type {Record<string, {name: string, effect: string}>}
 */
export const CATASTROPHES = {
  flood: { name: _("Storm flood"), effect: _("A hex by the water sinks, with all that it alone held up.") },
  drought: { name: _("Drought"), effect: _("Fields, forest or pasture lose their number chip.") },
  earthquake: { name: _("Earthquake"), effect: _("Cities on the hex become settlements.") },
  volcano: { name: _("Volcanic eruption"), effect: _("Mountains or gold lose their number chip and their roads.") },
  tornado: { name: _("Tornado"), effect: _("The hex loses its roads, and everybody loses all cards of its resource.") },
  epidemic: { name: _("Epidemic"), effect: _("Cities on an inland hex are destroyed, unless vaccinated.") },
};

/** @param {string} catastrophe */
export const faceOf = (catastrophe) => Object.keys(CATASTROPHES).indexOf(catastrophe) + 1;

/**
 * Names a tile, such as "Forest 8".
 * @param {Tile} tile
 */
export const tileName = ({ terrain, chip }) =>
  chip ? `${TERRAIN_NAMES[terrain]}\u00a0${chip}` : TERRAIN_NAMES[terrain];

/** @param {{kind: string, rate: number}} harbour */
export function harbourName({ kind, rate }) {
  return _("Harbour: %(rate)s:1 for %(resource)s", { rate, resource: CARD_NAMES[kind] });
}
