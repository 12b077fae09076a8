// Finds the place that a click or a tap means. On a phone, a target is smaller than a finger.

import { distance, shapeOf } from "../geometry.js";

/** @import { Grid } from "../geometry.js" */
/** @import { Point } from "../types.js" */
/** @import { Target } from "./targets.js" */

/** How far from a target a pointer may land, in pixels. */
export const REACH = { mouse: 12, finger: 26 };
/** The distance from the centre of a hex to its sides. */
export const HEX_SIZE = 87;

/**
 * @param {Grid} grid
 * @param {Target[]} targets
 * @param {Point} point
 * @param {number} reach In the board's units.
 */
export function nearestTarget(grid, targets, point, reach) {
  const away = (/** @type {Target} */ { place }) => distance(grid.pointOf(place), point);
  const [nearest] = [...targets].sort((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= reach + (shapeOf(nearest.place) === "hex" ? HEX_SIZE : 0) ? nearest : undefined;
}
