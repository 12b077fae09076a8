// Roads, dikes, buildings, markers and the robber on the board.

import { svg } from "../../../frontend/js/dom.js";
import { piece, sprite } from "../art.js";
import { gridOf, hexagon } from "../geometry.js";

/** @import { Grid } from "../geometry.js" */
/** @import { View } from "../types.js" */

/** @param {string} kind @param {number} seat */
export function pieceArt(kind, seat) {
  if (kind === "vaccination") return sprite("vaccinate", { transform: "translate(24 -22) scale(.44)" });
  if (kind === "robber") return sprite("robber", { transform: "translate(-4 -36) scale(.82)" });
  const transform = kind === "road" || kind === "dike" ? "scale(1 1.1)" : "translate(0 -3) scale(.76)";
  return svg("g", { transform }, piece(kind, seat));
}

/**
 * The outer group positions the piece, which leaves the inner group's transform free for animations.
 * @param {Grid} grid
 * @param {string} kind
 * @param {string} place
 * @param {number} seat
 */
function placed(grid, kind, place, seat) {
  const attributes = { "data-key": `${kind} ${place}`, "data-seat": seat, transform: grid.transformOf(place) };
  return svg("g", attributes, svg("g", {}, pieceArt(kind, seat)));
}

/** @param {View} view */
export function pieceLayer(view) {
  const { players, robber } = view;
  const grid = gridOf(view);
  /** @param {string} kind @param {"roads" | "dikes" | "settlements" | "cities" | "vaccinated"} list */
  const all = (kind, list) =>
    players.flatMap((player, seat) => player[list].map((place) => placed(grid, kind, place, seat)));
  return [
    robber ? svg("polygon", { class: "ct-robbed", points: hexagon(94), transform: grid.transformOf(robber) }) : null,
    ...all("dike", "dikes"),
    ...all("road", "roads"),
    robber ? placed(grid, "robber", robber, 0) : null,
    ...all("settlement", "settlements"),
    ...all("city", "cities"),
    ...all("vaccination", "vaccinated"),
  ];
}
