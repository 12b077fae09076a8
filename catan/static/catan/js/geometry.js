// The coordinates of hexes, corners and sides. A hex has radius 100, and D4 is the origin.

/** @import { Point } from "./types.js" */

const RADIUS = 100;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
const ROWS = "ABCDEFG";

/** @param {number} row */
const rowLength = (row) => 7 - Math.abs(row - 3);

export const HEXES = [...ROWS].flatMap((letter, row) =>
  Array.from({ length: rowLength(row) }, (_, index) => `${letter}${index + 1}`),
);
export const CORNER_HOURS = [12, 2, 4, 6, 8, 10];
export const SIDE_HOURS = [1, 3, 5, 7, 9, 11];

/** @param {string} place A hex (`D4`), corner (`D4:12`) or side (`D4:3`). @returns {Point} */
export function pointOf(place) {
  const row = ROWS.indexOf(place[0]);
  const x = (2 * Number(place[1]) - rowLength(row) - 1) * APOTHEM;
  const y = (row - 3) * 1.5 * RADIUS;
  const reach = { hex: 0, corner: RADIUS, side: APOTHEM }[shapeOf(place)];
  const angle = (hourOf(place) * Math.PI) / 6;
  return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
}

/** @param {string} place */
const hourOf = (place) => Number(place.slice(3));

/** @param {string} place */
export function shapeOf(place) {
  if (!place.includes(":")) return "hex";
  return hourOf(place) % 2 ? "side" : "corner";
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Whether two names refer to the same corner or side.
 * @param {string} a
 * @param {string} b
 */
export const isSamePlace = (a, b) => distance(pointOf(a), pointOf(b)) < 1;

/**
 * Whether a corner or side belongs to a hex.
 * @param {string} place
 * @param {string} hex
 */
export const touches = (place, hex) => distance(pointOf(place), pointOf(hex)) < RADIUS + 1;

/** @param {string} place */
export const hexesAt = (place) => HEXES.filter((hex) => touches(place, hex));

/**
 * Whether a hex borders the open sea.
 * @param {string} hex
 */
export const isOnRim = (hex) => SIDE_HOURS.some((hour) => hexesAt(`${hex}:${hour}`).length < 2);

/** @param {Point} point */
export const moveTo = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/**
 * The SVG transform that moves a drawing to a place. On a side, it also rotates the drawing to lie along it.
 * @param {string} place
 */
export function transformOf(place) {
  const turn = shapeOf(place) === "side" ? ` rotate(${((hourOf(place) * 30 + 90) % 180) - 90})` : "";
  return moveTo(pointOf(place)) + turn;
}

/**
 * The `points` of a hexagon around the origin.
 * @param {number} radius
 */
export function hexagon(radius) {
  const angles = CORNER_HOURS.map((hour) => (hour * Math.PI) / 6);
  return angles.map((a) => `${(radius * Math.sin(a)).toFixed(1)},${(-radius * Math.cos(a)).toFixed(1)}`).join(" ");
}

/**
 * Sorts places row by row, and each row from the left.
 * @param {string} a
 * @param {string} b
 */
export function inReadingOrder(a, b) {
  const [first, second] = [pointOf(a), pointOf(b)];
  return Math.round(first.y / 75) - Math.round(second.y / 75) || first.x - second.x;
}

/**
 * How many of the 36 possible rolls give this number.
 * @param {number | null} chip
 */
export const dotsOf = (chip) => (chip ? 6 - Math.abs(7 - chip) : 0);
