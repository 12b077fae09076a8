// Stores the commitment shown during a match. It proves fairness only if it was seen before the match ended.

import { savePreference, preference } from "../preferences.js";

/** @import { Match } from "./contract.js" */

const MAX_STORED = 300;

/** @returns {[id: string, commitment: string][]} */
function storedCommitments() {
  return preference("commitments", []);
}

let done = false;

/** @param {Match} match */
export function rememberCommitment({ id, commitment, status }) {
  if (done || !["open", "running"].includes(status)) return;
  done = true;
  if (!commitmentSeen(id))
    savePreference("commitments", [...storedCommitments().slice(1 - MAX_STORED), [id, commitment]]);
}

/** @param {string} id */
export function commitmentSeen(id) {
  return storedCommitments().find(([match]) => match === id)?.[1];
}
