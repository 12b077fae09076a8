// What the house bots say: one greeting in the log, and one remark on the result screen.

import { html } from "../dom.js";
import { pageData } from "../page.js";
import { seatName, shield } from "./labels.js";

/** @import { Match } from "./contract.js" */

/**
 * @param {string | null | undefined} character
 * @returns {{about: string, greeting: string, on_winning: string, on_losing: string} | undefined}
 */
export function textsOf(character) {
  return character && document.getElementById("cast") ? pageData("cast")[character] : undefined;
}

/**
 * @param {Match} match
 * @param {"li" | "p"} tag
 * @param {number} seat
 * @param {"greeting" | "on_winning" | "on_losing"} occasion
 */
function phrase(match, tag, seat, occasion) {
  const words = textsOf(match.seats[seat]?.character)?.[occasion];
  if (!words || match.seat === null) return null;
  const said = html("span", {}, html("b", {}, seatName(match, seat)), " ", html("q", {}, words));
  return html(tag, { class: "bot-phrase" }, shield(match, seat), said);
}

/** @param {Match} match Only the players are spoken to. */
export function greeting(match) {
  const seat = match.seats.findIndex(({ character }) => character);
  return match.status === "running" ? phrase(match, "li", seat, "greeting") : null;
}

/** @param {Match} match The best-placed bot speaks, if it won alone or the player did. */
export function closingRemark(match) {
  const { places, seats, seat } = match;
  if (!places || seat === null || match.annulled || places.filter((place) => place === 1).length > 1) return null;
  const [bot] = [...seats.keys()].filter((number) => seats[number].character).sort((a, b) => places[a] - places[b]);
  if (places[bot] === 1) return phrase(match, "p", bot, "on_winning");
  return places[seat] === 1 ? phrase(match, "p", bot, "on_losing") : null;
}
