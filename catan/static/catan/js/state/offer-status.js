// How the viewer stands to the present offer.

/** @import { Match, View } from "../types.js" */

/**
 * Whether the viewer has to answer. That depends on the match as last rendered and not on the events being animated,
 * because only the match tells whether a standing order will answer instead.
 * @param {Match} match
 */
export const isAsked = (match) => match.legal.includes("decline") && !match.order_pending;

/**
 * Whether the viewer has accepted or countered, and waits for the offerer's choice.
 * @param {View} view
 */
export function awaitsDeal({ offer, you }) {
  const answer = you && offer?.answers[you.seat];
  return Boolean(answer && answer.answer !== "decline");
}
