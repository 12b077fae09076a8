// What a toast and a row of the inbox say about a notice, and where they lead.

import { endingReason, resultTitle } from "../match/ending.js";

/** @import { InboxNotice } from "./unread.js" */

/** @param {InboxNotice} notice */
export function sentenceOf({ kind, text, match }) {
  if (kind !== "ended" || !match) return text;
  return [text, endingReason(match), match.places && resultTitle(match)].filter(Boolean).join(" ");
}

/**
 * @param {InboxNotice} notice
 * @returns {string | null} Null if there is nothing to look at.
 */
export function urlOf({ match, url }) {
  if (!match) return url;
  const isClosed = match.status === "aborted" && !match.clocks.length;
  const id = isClosed ? match.rematch_of : match.id;
  return id ? `/matches/${id}/` : null;
}
