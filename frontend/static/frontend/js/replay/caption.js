// On a phone the review's drawer covers the board, so a decision's words move to a strip below the board.

import { setDrawer } from "../match/sidebar/tabs.js";
import { byId } from "../page.js";

/** @import { ReplayPlayer } from "./replay-player.js" */

/**
 * @param {number} frame The caption goes when the replay leaves this frame.
 * @param {Node[]} content
 */
export function setCaption(frame, content) {
  const caption = byId("review-caption");
  caption.replaceChildren(...content);
  caption.dataset.frame = `${frame}`;
  caption.hidden = false;
}

/** @returns {boolean} Whether the drawer covered the board, and the caption has taken its place. */
export function uncoverBoard() {
  if (!byId("review-caption").offsetParent) return false;
  setDrawer(false);
  byId("review-caption").focus();
  return true;
}

/** @param {ReplayPlayer} replay */
export function connectCaption(replay) {
  const caption = byId("review-caption");
  replay.addEventListener("change", () => {
    if (caption.dataset.frame !== `${replay.at}`) caption.hidden = true;
  });
}
