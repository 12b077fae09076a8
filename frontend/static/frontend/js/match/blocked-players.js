// A block between the visitor and somebody at this table rules out a seat and a rematch.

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
