// Remembers the matches for which the player asked for tips, since links back to a match have no `?guide`.

import { preference, savePreference } from "../preferences.js";

const REMEMBERED = 20;

/** @param {string} id The match on this page. */
export function isGuided(id) {
  const guided = preference("guided-matches", /** @type {string[]} */ ([]));
  if (guided.includes(id)) return true;
  if (!new URLSearchParams(location.search).has("guide")) return false;
  savePreference("guided-matches", [...guided, id].slice(-REMEMBERED));
  return true;
}
