// The visitor's open and running matches, kept up to date by the site's notices.

import { api } from "../api.js";
import { visitor } from "../page.js";
import { onNotice } from "./notices.js";

/** @import { Match } from "../match/contract.js" */

/**
 * @type {Map<string, Match>} Match summaries, which have no `view` or `legal`. Ended matches are kept, so that a late
 *   notice cannot bring them back.
 */
const known = new Map();
/** @type {((matches: Match[]) => void)[]} */
const listeners = [];

/** @param {Match} match */
export function isMyTurn(match) {
  if (match.status !== "running" || match.seat === null || !match.to_act.includes(match.seat)) return false;
  // A player who waits for the answers to their offer is to act, but with a clock that stands still.
  return match.clock.move === null || match.clocks[match.seat].running;
}

/** @param {Match} match */
export function isChallenge(match) {
  return (
    match.status === "open" && match.seats.some((seat) => seat.kind === "invited" && seat.name === visitor()?.name)
  );
}

/** @param {Match} match */
export function mayReturn(match) {
  return match.seats.some((seat) => seat.may_return && seat.name === visitor()?.name);
}

/** @param {Match} match */
function urgency(match) {
  return isMyTurn(match)
    ? (match.clocks[match.seat ?? 0].remaining ?? 1e8)
    : isChallenge(match) || mayReturn(match)
      ? 1e9
      : 1e10;
}

function current() {
  const active = (/** @type {Match} */ match) =>
    ["open", "running"].includes(match.status) && (match.seat !== null || isChallenge(match) || mayReturn(match));
  return [...known.values()].filter(active).sort((a, b) => urgency(a) - urgency(b));
}

/** @param {Match[]} matches */
export function updateMyMatches(matches) {
  for (const match of matches) if (match.revision >= (known.get(match.id)?.revision ?? 0)) known.set(match.id, match);
  for (const listener of listeners) listener(current());
}

export async function refreshMyMatches() {
  const me = visitor();
  if (!me) return;
  const before = new Map(known);
  const query = new URLSearchParams({ player: me.name, status: "open,running", page_size: "200" });
  const page = await api("GET", `matches/?${query}`).catch(() => null);
  if (!page) return;
  for (const [id, match] of before) if (known.get(id) === match) known.delete(id);
  updateMyMatches(page.results);
}

/**
 * @param {(matches: Match[]) => void} listener Called now and after each change, with the matches in order of urgency.
 */
export function watchMyMatches(listener) {
  listeners.push(listener);
  listener(current());
}

onNotice((notice) => {
  if (notice.type === "ready") void refreshMyMatches();
  else if (notice.match?.seats) updateMyMatches([notice.match]);
});
