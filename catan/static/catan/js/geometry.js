// The coordinates of hexes, corners and sides. A hex has radius 100, and the middle of the board is the origin.

/** @import { Point } from "./types.js" */

const RADIUS = 100;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
const FIRST_ROW = "A".charCodeAt(0);

export const CORNER_HOURS = [12, 2, 4, 6, 8, 10];
export const SIDE_HOURS = [1, 3, 5, 7, 9, 11];

/** @param {string} place A hex (`D4`), corner (`D4:12`) or side (`D4:3`). */
export const hexOf = (place) => place.split(":")[0];

/** @param {string} place */
const hourOf = (place) => Number(place.split(":")[1] ?? 0);

/** @param {string} place */
export function shapeOf(place) {
  if (!place.includes(":")) return "hex";
  return hourOf(place) % 2 ? "side" : "corner";
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} point */
export const moveTo = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** Where the places of one board lie. The same name means different points on boards of different sizes. */
export class Grid {
  #rows;

  /** @param {number[]} rows The lengths of the rows, from row A on. */
  constructor(rows) {
    this.#rows = rows;
    /** In reading order. */
    this.hexes = rows.flatMap((length, row) =>
      Array.from({ length }, (_, index) => `${String.fromCharCode(FIRST_ROW + row)}${index + 1}`),
    );
  }

  /** @param {string} place @returns {Point} */
  pointOf(place) {
    const row = place.charCodeAt(0) - FIRST_ROW;
    const x = (2 * Number.parseInt(place.slice(1)) - this.#rows[row] - 1) * APOTHEM;
    const y = (row - (this.#rows.length - 1) / 2) * 1.5 * RADIUS;
    const reach = { hex: 0, corner: RADIUS, side: APOTHEM }[shapeOf(place)];
    const angle = (hourOf(place) * Math.PI) / 6;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  }

  /**
   * Whether two names refer to the same corner or side.
   * @param {string} a
   * @param {string} b
   */
  isSamePlace(a, b) {
    return distance(this.pointOf(a), this.pointOf(b)) < 1;
  }

  /**
   * Whether a corner or side belongs to a hex.
   * @param {string} place
   * @param {string} hex
   */
  touches(place, hex) {
    return distance(this.pointOf(place), this.pointOf(hex)) < RADIUS + 1;
  }

  /** @param {string} place */
  hexesAt(place) {
    return this.hexes.filter((hex) => this.touches(place, hex));
  }

  /**
   * Whether a hex borders the open sea.
   * @param {string} hex
   */
  isOnRim(hex) {
    return SIDE_HOURS.some((hour) => this.hexesAt(`${hex}:${hour}`).length < 2);
  }

  /**
   * The SVG transform that moves a drawing to a place. On a side, it also rotates the drawing to lie along it.
   * @param {string} place
   */
  transformOf(place) {
    const turn = shapeOf(place) === "side" ? ` rotate(${((hourOf(place) * 30 + 90) % 180) - 90})` : "";
    return moveTo(this.pointOf(place)) + turn;
  }

  /**
   * Sorts places row by row, and each row from the left.
   * @param {string} a
   * @param {string} b
   */
  inReadingOrder(a, b) {
    const [first, second] = [this.pointOf(a), this.pointOf(b)];
    return Math.round(first.y / 75) - Math.round(second.y / 75) || first.x - second.x;
  }
}

/** @type {Map<string, Grid>} */
const grids = new Map();

/** @param {{rows: number[]}} view */
export function gridOf({ rows }) {
  const grid = grids.get(rows.join()) ?? new Grid(rows);
  grids.set(rows.join(), grid);
  return grid;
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
 * How many of the 36 possible rolls give this number.
 * @param {number | null} chip
 */
export const dotsOf = (chip) => (chip ? 6 - Math.abs(7 - chip) : 0);
