// The hexes that the friendly robber keeps off, and why.

import { svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { sprite } from "../art.js";
import { gridOf } from "../geometry.js";
import { seatTag } from "../text/rich.js";
import { targetsOf } from "./targets.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { View } from "../types.js" */

/**
 * The hexes to which the player may not move the robber now, apart from its own. The legal moves decide, because no
 * hex is closed if all would be.
 * @param {BoardState} state
 */
export function closedHexes(state) {
  const { view } = state;
  const open = view.phase === "robber" ? targetsOf(state).map(({ place }) => place) : [];
  return open.length ? Object.keys(view.hexes).filter((hex) => hex !== view.robber && !open.includes(hex)) : [];
}

/**
 * Draws a shield on each closed hex, where the robber would stand.
 * @param {BoardState} state
 */
export const closedMarks = (state) =>
  closedHexes(state).map((hex) =>
    svg(
      "g",
      { "data-key": `closed ${hex}`, class: "ct-closed", transform: state.grid.transformOf(hex) },
      sprite("protected", { transform: "translate(0 -36) scale(.62)" }),
    ),
  );

/**
 * Names each protected player who has built on a hex.
 * @param {View} view
 * @param {string} hex
 * @returns {string[]} Sentences with tags, to be expanded by `rich` or `plain`.
 */
export function protectionSentences(view, hex) {
  if (!view.hexes[hex] || view.robber === hex) return [];
  const grid = gridOf(view);
  return view.players.flatMap((player, seat) =>
    player.protected && [...player.settlements, ...player.cities].some((corner) => grid.touches(corner, hex))
      ? _("%(name)s has two points or fewer, so no opponent may move the friendly robber here.", { name: seatTag(seat) })
      : [],
  );
}
