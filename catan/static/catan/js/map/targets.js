// The places where the player can act, taken from the legal moves.

import { svg } from "../../../frontend/js/dom.js";
import { sprite } from "../art.js";
import { buildFor } from "../builds.js";
import { hexagon, shapeOf } from "../geometry.js";
import { pieceArt } from "./pieces.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @typedef {{verb: string, place: string}} Target */

const PLACE = /^[A-Z]\d/;
/** The targets of these moves are shown faintly throughout the build phase, which saves a click on the build bar. */
const BASIC_BUILDS = ["road", "settle", "city"];

/** @param {string} move @returns {Target | null} */
export function targetOf(move) {
  const [verb, place = ""] = move.split(" ");
  return PLACE.test(place) ? { verb, place } : null;
}

/**
 * Whether the targets are the faint ones, shown before the player has chosen anything to build.
 * @param {BoardState} state
 */
export const areTargetsFaint = (state) => state.view.phase === "build" && !state.intent;

/** @param {BoardState} state @returns {Target[]} One target for each place, in reading order. */
export function targetsOf(state) {
  const verbs = areTargetsFaint(state) ? BASIC_BUILDS : [state.intent];
  const all = state.legal.flatMap((move) => targetOf(move) ?? []);
  const wanted = state.view.phase === "build" ? all.filter(({ verb }) => verbs.includes(verb)) : all;
  return [...new Map(wanted.map((target) => [target.place, target])).values()].sort((a, b) =>
    state.grid.inReadingOrder(a.place, b.place),
  );
}

/**
 * Draws a preview of the piece that a move would place.
 * @param {string} verb
 * @param {number} seat
 */
function ghost(verb, seat) {
  if (verb === "irrigate" || verb === "afforest") return sprite(verb, { transform: "translate(0 -28) scale(.7)" });
  return pieceArt(buildFor(verb)?.kind ?? verb, seat);
}

/** @param {Target} target */
function glow({ verb, place }) {
  const shape = shapeOf(place);
  if (shape === "hex") return svg("polygon", { class: "ct-glow ct-ring", points: hexagon(84) });
  if (shape === "side") return svg("rect", { class: "ct-glow", x: -27, y: -9, width: 54, height: 18, rx: 9 });
  return verb === "settle"
    ? svg("circle", { class: "ct-glow", r: 15 })
    : svg("circle", { class: "ct-glow ct-ring", r: 42 });
}

/**
 * @param {Target} target
 * @param {BoardState} state
 * @param {{label: string, current: boolean}} access
 */
export function targetArt(target, state, { label, current }) {
  const { verb, place } = target;
  const chosen = place === state.chosen;
  const reach = areTargetsFaint(state) ? 27 : 44;
  return svg(
    "g",
    {
      "data-key": `${verb} ${place}`,
      "data-place": place,
      class: `ct-target${chosen ? " ct-chosen" : ""}`,
      transform: state.grid.transformOf(place),
      role: "button",
      tabindex: current ? 0 : -1,
      "aria-label": label,
      "aria-pressed": chosen,
    },
    shapeOf(place) === "hex"
      ? svg("polygon", { class: "ct-reach", points: hexagon(96) })
      : svg("circle", { class: "ct-reach", r: reach }),
    glow(target),
    svg("g", { class: "ct-ghost" }, ghost(verb, state.seat ?? 0)),
  );
}

/**
 * Draws the marker for a move from a hint or a review.
 * @param {BoardState} state
 */
export function hintArt({ hint, grid }) {
  const target = hint && targetOf(hint.move);
  if (!hint || !target) return null;
  const ring = svg("circle", { r: shapeOf(target.place) === "hex" ? 84 : 50 });
  return svg(
    "g",
    { class: "ct-hint", transform: grid.transformOf(target.place) },
    ring,
    ring.cloneNode(),
    ghost(target.verb, hint.seat),
  );
}
