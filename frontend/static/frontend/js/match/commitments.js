// A commitment proves something only if it was seen before the end, so the browser notes what it was shown.

import { prefer, preference } from "../preferences.js";

/** @import { Match } from "./contract.js" */

const MOST_KEPT = 300;

/** @returns {[id: string, commitment: string][]} */
function noted() {
  return preference("commitments", []);
}

let done = false;

/** @param {Match} match */
export function rememberCommitment({ id, commitment, status }) {
  if (done || !["open", "running"].includes(status)) return;
  done = true;
  if (!commitmentSeen(id)) prefer("commitments", [...noted().slice(1 - MOST_KEPT), [id, commitment]]);
}

/** @param {string} id */
export function commitmentSeen(id) {
  return noted().find(([match]) => match === id)?.[1];
}
