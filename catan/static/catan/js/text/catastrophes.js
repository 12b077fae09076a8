// Sentences about a catastrophe, for the log and for the report on the board.

import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { sum, tally } from "../cards.js";
import { CATASTROPHES, TERRAIN_NAMES, faceOf, tileName } from "./names.js";
import { cardTags, diceTag, seatTag } from "./rich.js";

/** @import { GameEvent, Tile } from "../types.js" */

/** @param {string} catastrophe */
export function threatSentence(catastrophe) {
  return _("A double %(face)s threatens: %(catastrophe)s!", {
    face: faceOf(catastrophe),
    catastrophe: CATASTROPHES[catastrophe].name,
  });
}

/**
 * Whether an event is a second roll that changes nothing. The events of older matches lack `harmless`.
 * @param {GameEvent} event
 * @returns {boolean}
 */
export const isHarmless = ({ type, harmless, hexes }) =>
  type === "catastrophe" && (harmless ?? !hexes.some((/** @type {GameEvent} */ picked) => picked.struck));

/** @param {GameEvent} damage */
export const changesAnything = ({ hexes, losses }) => losses.length > 0 || hexes.flatMap(changeSentences).some(Boolean);

/**
 * Sums up a double and its second roll: in one sentence if it is harmless.
 * @param {GameEvent} event
 */
export function catastropheSentences(event) {
  if (!isHarmless(event)) return [threatSentence(event.catastrophe), ...pickSentences(event)];
  const values = { catastrophe: CATASTROPHES[event.catastrophe].name, dice: diceTag(event.dice) };
  return [_("%(catastrophe)s on %(dice)s: no harm.", values)];
}

/**
 * Merges identical sentences, which occur when two hexes have the same terrain and number.
 * @param {string[]} sentences
 */
function folded(sentences) {
  return Object.entries(tally(sentences)).map(([sentence, count]) =>
    count > 1 ? `${sentence} (×${count})` : sentence,
  );
}

/**
 * Describes which hexes the second roll picked, and why any were spared.
 * @param {GameEvent} event
 * @returns {string[]}
 */
export function pickSentences(event) {
  const values = { dice: diceTag(event.dice) };
  const outcomes = event.hexes.map((/** @type {GameEvent} */ { terrain, struck, reason }) => {
    const hex = tileName({ terrain, chip: sum(event.dice) });
    if (struck) return _("%(hex)s is struck.", { hex });
    if (reason === "inland") return _("%(hex)s is spared: it lies inland.", { hex });
    if (reason === "coastal") return _("%(hex)s is spared: it lies by the water.", { hex });
    return _("%(hex)s is spared: this terrain is safe from it.", { hex });
  });
  return [_("The second roll is %(dice)s.", values), ...folded(outcomes)];
}

/** @param {{before: Tile, after: Tile | null}} change */
function changeSentences({ before, after }) {
  const hex = tileName(before);
  if (!after) return [_("%(hex)s sinks into the sea.", { hex })];
  return [
    after.terrain !== before.terrain &&
      _("%(hex)s turns into %(terrain)s.", { hex, terrain: TERRAIN_NAMES[after.terrain] }),
    after.chip !== before.chip && _("%(hex)s loses its number chip.", { hex }),
  ];
}

/** @param {{settlements: number, cities: number, roads: number, markers: number}} counts @returns {string[]} */
export function pieceCounts({ settlements, cities, roads, markers }) {
  return [
    cities ? ngettext("%(count)s city", "%(count)s cities", cities) : "",
    settlements ? ngettext("%(count)s settlement", "%(count)s settlements", settlements) : "",
    roads ? ngettext("%(count)s road", "%(count)s roads", roads) : "",
    markers ? ngettext("%(count)s vaccination marker", "%(count)s vaccination markers", markers) : "",
  ].filter(Boolean);
}

/** @param {Record<string, any>} loss @returns {string[]} */
export function lossSentences({ seat, settlements, cities, downgraded, markers, saved, roads, cards }) {
  const name = seatTag(seat);
  const counts = {
    settlements: settlements.length,
    cities: cities.length,
    roads: roads.length,
    markers: markers.length,
  };
  const things = [...pieceCounts(counts), ...cardTags(cards)];
  return [
    saved.length > 0 &&
      ngettext(
        "Vaccination saves a city of %(name)s.",
        "Vaccination saves %(count)s cities of %(name)s.",
        saved.length,
        { name },
      ),
    downgraded.length > 0 &&
      ngettext(
        "A city of %(name)s becomes a settlement.",
        "%(count)s cities of %(name)s become settlements.",
        downgraded.length,
        {
          name,
        },
      ),
    things.length > 0 && _("%(name)s loses %(things)s.", { name, things: listOf(things) }),
  ].filter((sentence) => sentence !== false);
}

/**
 * Describes the changes to the land.
 * @param {GameEvent} event
 * @returns {string[]}
 */
export const landSentences = (event) => folded(event.hexes.flatMap(changeSentences).filter(Boolean));

/**
 * Describes the changes to the board and each player's losses.
 * @param {GameEvent} event
 * @returns {string[]}
 */
export function damageSentences(event) {
  const harbours = event.harbours.length;
  return [
    ...landSentences(event),
    harbours > 0 && ngettext("A harbour is lost.", "%(count)s harbours are lost.", harbours),
    event.robber && _("The robber is washed off the board."),
    ...event.losses.flatMap(lossSentences),
    !event.losses.length && _("Nobody loses a piece or a card."),
  ].filter(Boolean);
}
