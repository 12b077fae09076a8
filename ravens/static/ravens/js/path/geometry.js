// Positions on the path, in columns and lanes, and their conversion to pixels for a horizontal or an upright path.

/** @import { LoopCard, RowCard, Side, Spot, View } from "../types.js" */

/** The margins, in columns: before the first column for the hall, and after the last for the bend. */
const MARGINS = { lying: [1.5, 0.85], upright: [1.35, 0.55] };
/** A space's maximum length along the row, in pixels, and its maximum width as a multiple of its length. */
const MAX_SPACE_LENGTH = 96;
const MAX_SPACE_RATIO = { lying: 1.5, upright: 1.75 };

/**
 * @param {Side} side
 * @param {number} level
 */
export const laneOf = (side, level) => (side === "north" ? -1 : 1) * (level + 0.5);

/**
 * @param {string} space
 * @param {number} [seat] The seat whose starting position `start` refers to.
 * @returns {Spot}
 */
export function spaceSpot(space, seat = 0) {
  if (space === "start") return { column: -0.15, lane: seat ? 0.95 : -0.95, long: 1, wide: 1 };
  const [column, level = 0] = space.slice(1).split("+").map(Number);
  return { column, lane: laneOf(space[0] === "N" ? "north" : "south", level), long: 1, wide: 1 };
}

/**
 * @param {RowCard | null} card
 * @param {number} column
 * @returns {Spot}
 */
export function rowSpot(card, column) {
  return { column, lane: card?.slid ? laneOf(card.slid, 0.5) : 0, long: 1, wide: 2 };
}

/**
 * @param {Pick<LoopCard, "side" | "column" | "level">} loop
 * @returns {Spot}
 */
export function loopSpot({ side, column, level }) {
  return { column: column + 0.5, lane: laneOf(side, level), long: 2, wide: 1 };
}

/**
 * The loop card that a `lay` move would put down.
 * @param {View} view
 * @param {string} move
 * @returns {LoopCard}
 */
export function laidLoop(view, move) {
  const [, word, number, land] = move.split(" ");
  const [side, column] = [/** @type {Side} */ (word), Number(number)];
  const level = 1 + view.loops.filter((loop) => loop.side === side && loop.column === column).length;
  const [near, far] = land.split("/");
  return { name: `${side[0].toUpperCase()}${column}+${level}`, side, column, level, near, far, lock: null };
}

/**
 * The spaces on which a row card's northern and southern halves lie.
 * @param {RowCard} card
 * @param {number} column
 */
export function spacesUnder({ slid }, column) {
  if (slid === "north") return [`N${column}+1`, `N${column}`];
  return slid ? [`S${column}`, `S${column}+1`] : [`N${column}`, `S${column}`];
}

/**
 * The terrain that shows on each space, where cards lie on top of each other too.
 * @param {View} view
 */
export function terrainBySpace({ row, loops }) {
  /** @type {Record<string, string>} */
  const terrain = {};
  for (const { name, column, level, near, far } of loops)
    Object.assign(terrain, { [name]: near, [`${name[0]}${column + 1}+${level}`]: far });
  row.forEach((card, index) => {
    if (!card || card.leaving) return;
    spacesUnder(card, index + 1).forEach((space, half) => {
      if (!(card.under && space in terrain)) terrain[space] = half ? card.south : card.north;
    });
  });
  return terrain;
}

/** Scales and centres the path within a box. */
export class Layout {
  /**
   * @param {{width: number, height: number, upright: boolean}} box
   * @param {number} columns
   * @param {Spot[]} spots Everything that must be visible.
   */
  constructor({ width, height, upright }, columns, spots) {
    const [length, breadth] = upright ? [height, width] : [width, height];
    const [before, after] = MARGINS[upright ? "upright" : "lying"];
    const north = Math.max(1.4, ...spots.map((spot) => spot.wide / 2 - spot.lane));
    const south = Math.max(1.4, ...spots.map((spot) => spot.wide / 2 + spot.lane));
    this.upright = upright;
    this.height = height;
    this.long = Math.min(MAX_SPACE_LENGTH, length / (before + columns + after));
    this.wide = Math.min(
      this.long * MAX_SPACE_RATIO[upright ? "upright" : "lying"],
      MAX_SPACE_LENGTH * 1.1,
      breadth / (north + south),
    );
    this.first = (length - (before + columns + after) * this.long) / 2 + (before - 0.5) * this.long;
    // The lanes stay in place unless the loops need the room.
    this.axis = Math.min(Math.max(breadth * (upright ? 0.5 : 0.6), north * this.wide), breadth - south * this.wide);
  }

  /** @param {{column: number, lane: number}} spot */
  point({ column, lane }) {
    const [along, across] = [this.first + column * this.long, this.axis + lane * this.wide];
    return this.upright ? { x: across, y: this.height - along } : { x: along, y: across };
  }

  /**
   * The style that puts an element on a spot.
   * @param {Spot} spot
   */
  place(spot) {
    const { x, y } = this.point(spot);
    const sides = [spot.long * this.long, spot.wide * this.wide];
    const [width, height] = this.upright ? sides.reverse() : sides;
    /** @param {number} value */
    const px = (value) => `${value.toFixed(1)}px`;
    return { left: px(x - width / 2), top: px(y - height / 2), width: px(width), height: px(height) };
  }
}
