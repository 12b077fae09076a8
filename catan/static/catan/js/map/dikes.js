// What dikes will do: how many a water hex still needs, and what the next one raises or destroys.

import { svg } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { gridOf, hexOf, hexagon, moveTo } from "../geometry.js";
import { harbourName } from "../text/names.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { View } from "../types.js" */
/** @import { Target } from "./targets.js" */

/**
 * Returns the name of the harbour that lies on a water hex.
 * @param {View} view
 * @param {string} hex
 */
export const harbourOn = (view, hex) => Object.keys(view.harbours).find((name) => hexOf(name) === hex);

/**
 * Returns the hexes that a dike on a free side would raise, the harbours that would go with them, and how many more
 * dikes each other hex beside it would need afterwards.
 * @param {View} view
 * @param {string} side
 */
export function dikeOutcome(view, side) {
  const beside = gridOf(view).hexesAt(side).map((hex) => ({ hex, needed: view.dikes_needed[hex] - 1 }));
  const raised = beside.flatMap(({ hex, needed }) => (needed ? [] : hex));
  const harbours = raised.flatMap((hex) => harbourOn(view, hex) ?? []);
  return { raised, harbours, unfinished: beside.filter(({ needed }) => needed) };
}

/** @param {View} view @param {string} side @returns {[string, string][]} Pairs of an icon name and a sentence. */
export function dikeSentences(view, side) {
  const { raised, harbours, unfinished } = dikeOutcome(view, side);
  const counts = unfinished.map(({ needed }) => needed).sort();
  /** @type {[string, string][]} */
  const lines = harbours.map((name) => [
    view.harbours[name].kind,
    _("This destroys a harbour. %(harbour)s.", { harbour: harbourName(view.harbours[name]) }),
  ]);
  if (raised.length) {
    const sentence = ngettext("This dike raises new land.", "This dike raises %(count)s hexes of land.", raised.length);
    return [["tick", sentence], ...lines];
  }
  const sentence =
    counts.length > 1
      ? _("After this dike, the hexes beside it still need %(fewer)s and %(more)s.", {
          fewer: counts[0],
          more: counts[1],
        })
      : _("After this dike, the hex beside it still needs %(count)s.", { count: counts[0] });
  return [["plus", sentence]];
}

/** @param {View} view @param {string} hex */
function counter(view, hex) {
  const harbour = harbourOn(view, hex);
  const grid = gridOf(view);
  const centre = grid.pointOf(hex);
  // A harbour's boat fills the middle of its hex, so the number goes to the side that has no piers.
  const piers = harbour ? grid.pointOf(harbour) : centre;
  const point = { x: centre.x - 0.55 * (piers.x - centre.x), y: centre.y - 0.55 * (piers.y - centre.y) };
  return svg(
    "g",
    { "data-key": `dikes ${hex}`, class: "ct-dikes-needed", transform: `${moveTo(point)} scale(${harbour ? 0.7 : 1})` },
    svg("circle", { r: 36 }),
    svg("text", { y: 17 }, view.dikes_needed[hex]),
  );
}

/**
 * Draws the number of missing dikes on each hex that has a dike or is offered one, and marks the hexes that the chosen
 * dike would raise.
 * @param {BoardState} state
 * @param {Target[]} targets
 */
export function dikeMarks({ view, intent, chosen }, targets) {
  const grid = gridOf(view);
  const offered = intent === "dike" ? targets.map(({ place }) => place) : [];
  const sides = [...view.players.flatMap(({ dikes }) => dikes), ...offered];
  const hexes = new Set(sides.flatMap((side) => grid.hexesAt(side)));
  const raised = chosen && offered.includes(chosen) ? dikeOutcome(view, chosen).raised : [];
  return [
    ...raised.map((hex) => svg("polygon", { class: "ct-rising", points: hexagon(76), transform: grid.transformOf(hex) })),
    ...[...hexes].filter((hex) => view.dikes_needed[hex]).map((hex) => counter(view, hex)),
  ];
}
