// The sea, the shores, the tiles with their chips, and the harbours.

import { svg } from "../../../frontend/js/dom.js";
import { chip, sprite } from "../art.js";
import { CORNER_HOURS, gridOf, hexOf, hexagon, moveTo } from "../geometry.js";

/** @import { Grid } from "../geometry.js" */
/** @import { Harbour, Point, Tile, View } from "../types.js" */

export const CHIP_PLACE = "translate(0 30)";

/**
 * Returns a number from 0 to 1 that looks random but depends only on the point.
 * @param {Point} point
 */
const pseudoRandom = ({ x, y }) => Math.abs(Math.sin(Math.round(x) * 12.9898 + Math.round(y) * 78.233) * 437.585) % 1;

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
const towards = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/**
 * Returns the outline of a hex with wavy sides. Drawing these for all land hexes gives a shore for any shape of coast.
 * @param {Grid} grid
 * @param {string} hex
 */
function beach(grid, hex) {
  const centre = grid.pointOf(hex);
  const corners = CORNER_HOURS.map((hour) => grid.pointOf(`${hex}:${hour}`));
  const pair = (/** @type {Point} */ { x, y }) => `${x.toFixed()} ${y.toFixed()}`;
  const curves = corners.map((from, index) => {
    const to = corners[(index + 1) % 6];
    const handles = [0.35, 0.65].map((share) => towards(from, to, share));
    return `C${handles.map((handle) => pair(towards(centre, handle, 0.92 + 0.3 * pseudoRandom(handle)))).join(" ")} ${pair(to)}`;
  });
  return `M${pair(corners[0])}${curves.join("")}Z`;
}

function ripples() {
  return Array.from({ length: 150 }, (_, index) => {
    const cell = {
      x: ((index % 15) - 7) * 165 + (Math.floor(index / 15) % 2) * 80,
      y: (Math.floor(index / 15) - 4.5) * 160,
    };
    const share = pseudoRandom(cell);
    const at = { x: cell.x + 70 * share, y: cell.y + 90 * pseudoRandom({ x: cell.y, y: cell.x }) };
    return sprite("ripple", { transform: `${moveTo(at)} scale(${(0.7 + 0.6 * share).toFixed(2)})` });
  });
}

/** @param {Tile} tile */
export function tileArt({ terrain, chip: number }) {
  const parched = !number && terrain !== "desert";
  return [
    sprite(terrain),
    parched && sprite("parched"),
    parched && svg("circle", { class: "ct-no-chip", r: 30, transform: CHIP_PLACE }),
    number && svg("g", { transform: CHIP_PLACE }, chip(number)),
  ];
}

/** @param {Grid} grid @param {string} name @param {Harbour} harbour */
function harbourArt(grid, name, { kind, rate, corners }) {
  const mooring = towards(grid.pointOf(hexOf(name)), grid.pointOf(name), 0.08);
  const piers = corners.map((place) => {
    const corner = grid.pointOf(place);
    const end = towards(corner, mooring, 0.58);
    return `M${corner.x} ${corner.y}L${end.x} ${end.y}`;
  });
  return svg(
    "g",
    { "data-key": name, class: "ct-harbour" },
    ["ct-pier", "ct-planks"].map((layer) => svg("path", { class: layer, d: piers.join("") })),
    svg(
      "g",
      { transform: `${moveTo(mooring)} scale(1.1)` },
      sprite("boat"),
      sprite(kind, { transform: `translate(0 -23) scale(${kind === "any" ? 0.38 : 0.43})` }),
      svg("text", { y: 17 }, `${rate}:1`),
    ),
  );
}

/** @param {View} view */
export function landLayers(view) {
  const grid = gridOf(view);
  const land = Object.keys(view.hexes);
  const coast = land.map((hex) => beach(grid, hex)).join("");
  // With Catastrophes, dikes are built along the sides of water hexes, so those sides are drawn.
  const water = view.options.catastrophes ? grid.hexes.filter((hex) => !view.hexes[hex]) : [];
  const tiles = Object.entries(view.hexes).map(([hex, tile]) =>
    svg(
      "g",
      { "data-key": hex, "data-terrain": tile.terrain, transform: grid.transformOf(hex) },
      svg("g", {}, tileArt(tile)),
    ),
  );
  return [
    svg("g", { class: "ct-ripples" }, ripples()),
    svg(
      "g",
      { class: "ct-shore" },
      ["ct-deeps", "ct-shallows", "ct-foam"].map((band) => svg("path", { class: band, d: coast })),
    ),
    svg(
      "g",
      { class: "ct-grid" },
      water.map((hex) => svg("polygon", { points: hexagon(100), transform: grid.transformOf(hex) })),
    ),
    svg(
      "g",
      { class: "ct-shore" },
      ["ct-wet-sand", "ct-sand"].map((band) => svg("path", { class: band, d: coast })),
    ),
    svg(
      "g",
      {},
      Object.entries(view.harbours).map(([name, harbour]) => harbourArt(grid, name, harbour)),
    ),
    svg("g", { class: "ct-tiles" }, tiles),
  ];
}

/**
 * Returns the area that must be visible. With Catastrophes that is every hex, since any of them can become land.
 * @param {View} view
 */
export function extentOf(view) {
  const grid = gridOf(view);
  const frame = (/** @type {string[]} */ hexes, /** @type {number} */ across, /** @type {number} */ down) =>
    hexes.map((hex) => grid.pointOf(hex)).flatMap(({ x, y }) => [
      { x: x - across, y: y - down },
      { x: x + across, y: y + down },
    ]);
  const points = [
    // The margins leave room for a vaccinated city on any corner of the land, and for a dike on any side in the water.
    ...frame(Object.keys(view.hexes), 134, 148),
    ...frame(view.options.catastrophes ? grid.hexes : [], 108, 120),
    ...frame(Object.keys(view.harbours).map(hexOf), 62, 72),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}
