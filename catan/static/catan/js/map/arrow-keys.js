// Arrow-key navigation between places on the map. Left and right follow reading order, so they reach every place.

/** @import { Grid } from "../geometry.js" */

/**
 * @param {Grid} grid
 * @param {string[]} places In reading order.
 * @param {string} from
 * @param {string} key
 * @returns {string | undefined}
 */
export function placeAfter(grid, places, from, key) {
  const index = places.indexOf(from);
  if (key === "ArrowRight") return places[(index + 1) % places.length];
  if (key === "ArrowLeft") return places.at(index - 1);
  if (key === "Home") return places[0];
  if (key === "End") return places.at(-1);
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const start = grid.pointOf(from);
  const ahead = places
    .map((place) => {
      const { x, y } = grid.pointOf(place);
      return { place, along: (y - start.y) * (key === "ArrowUp" ? -1 : 1), across: Math.abs(x - start.x) };
    })
    .filter(({ along }) => along > 10)
    .sort((a, b) => a.along + 2 * a.across - b.along - 2 * b.across);
  return ahead[0]?.place ?? from;
}
