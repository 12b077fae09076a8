// Tracks blocks between the visitor and this match's players. A block rules out taking a seat and a rematch.

import { pageData } from "../page.js";
import { onNotice } from "../site/notices.js";

/** @import { Match } from "./contract.js" */

/** @type {Set<string>} */
const names = new Set(pageData("match-page").blocked);

/** @param {Match} match */
export function hasBlock(match) {
  return match.seats.some((seat) => names.has(seat.name ?? ""));
}

/** @param {() => void} redraw */
export function watchBlocks(redraw) {
  onNotice(({ type, name }) => {
    if (type !== "apart") return;
    names.add(name);
    redraw();
  });
}
