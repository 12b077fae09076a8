// Draws the route: an arrow between each two spaces that a raven has yet to fly, and the finishing flags.

import { svg } from "../../../frontend/js/dom.js";
import { spaceSpot } from "./geometry.js";

/** @import { Spot, View } from "../types.js" */
/** @import { Layout } from "./geometry.js" */

/**
 * @param {Layout} layout
 * @param {{column: number, lane: number}} at
 * @param {Spot} from
 * @param {Spot} to
 */
function arrow(layout, at, from, to) {
  const [{ x, y }, start, end] = [at, from, to].map((spot) => layout.point(spot));
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const size = Math.min(layout.long, layout.wide) / 80 + 0.25;
  return svg("path", {
    class: "arrow",
    d: "M-6-7.5 7 0-6 7.5-2.5 0z",
    transform: `translate(${x} ${y}) rotate(${angle}) scale(${size})`,
  });
}

/**
 * @param {Layout} layout
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} columns
 */
function step(layout, from, to, columns) {
  /** @param {number} column @param {number} lane */
  const at = (column, lane) => Object.values(layout.point({ column, lane })).join(" ");
  const middle = { column: (from.column + to.column) / 2, lane: (from.lane + to.lane) / 2 };
  const turns = from.lane * to.lane < 0;
  if (turns && from.column === columns && to.column === columns) {
    const [edge, bend] = [columns + 0.5, columns + 1];
    const d = `M${at(edge, from.lane)}C${at(bend, from.lane)} ${at(bend, to.lane)} ${at(edge, to.lane)}`;
    return [svg("path", { class: "leap", d }), arrow(layout, { column: columns + 0.87, lane: middle.lane }, from, to)];
  }
  const [along, across] = [to.column - from.column, to.lane - from.lane];
  const distance = Math.max(Math.abs(along), Math.abs(across));
  if (Math.abs(along) + Math.abs(across) <= 1) return [arrow(layout, middle, from, to)];
  const [column, lane] = [along / distance / 2, across / distance / 2];
  const d = `M${at(from.column + column, from.lane + lane)}L${at(to.column - column, to.lane - lane)}`;
  return [svg("path", { class: "leap", d }), arrow(layout, middle, from, to)];
}

/**
 * Draws a bar where a loop stops ravens from flying straight on.
 * @param {Layout} layout
 * @param {Spot} spot The loop's first space.
 */
function barrier(layout, { column, lane }) {
  const inner = lane - Math.sign(lane);
  const [start, end] = [-0.4, 0.4].map((offset) => layout.point({ column: column + 0.5, lane: inner + offset }));
  return svg("path", { class: "barrier", d: `M${start.x} ${start.y}L${end.x} ${end.y}` });
}

/**
 * @param {Layout} layout
 * @param {string} space
 * @param {number} seat
 */
function flag(layout, space, seat) {
  const { column, lane } = spaceSpot(space);
  const { x, y } = layout.point(
    layout.upright
      ? { column: column - 0.35, lane: lane + Math.sign(lane) * 0.5 }
      : { column: column - 0.38, lane: lane + (lane < 0 ? -0.38 : 0.45) },
  );
  const facing = layout.upright ? Math.sign(lane) : 1;
  return svg(
    "g",
    { class: "flag", "data-seat": seat, transform: `translate(${x} ${y}) scale(${facing} 1)` },
    svg("path", { d: "M0-28h21l-5 7 5 7H0z" }),
    svg("path", { class: "pole", d: "M0 0v-29" }),
  );
}

/**
 * @param {Layout} layout
 * @param {View} view
 * @param {number} seat The seat whose route is shown.
 */
export function route(layout, view, seat) {
  const { path, flown, home } = view.players[seat];
  const spots = (home ? [] : path.slice(Math.max(0, flown - 1))).map((space) => spaceSpot(space));
  if (!flown && spots.length) spots.unshift({ ...spots[0], column: spots[0].column - 1 });
  return svg(
    "svg",
    { class: "rv-route", "data-seat": seat, "aria-hidden": true },
    view.loops.map((loop) => barrier(layout, spaceSpot(loop.name))),
    spots.slice(1).flatMap((spot, index) => step(layout, spots[index], spot, view.row.length)),
    view.players.flatMap((player, owner) => player.path.slice(-1).map((space) => flag(layout, space, owner))),
  );
}
