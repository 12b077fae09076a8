// The bar above the board for what concerns the table as a whole: a pause, or a seat that can be taken back.

import { api } from "../api.js";
import { html } from "../dom.js";
import { _, listOf } from "../i18n.js";
import { icon } from "../icons.js";
import { byId, visitor } from "../page.js";
import { attempt } from "../toast.js";
import { seatName } from "./labels.js";

/** @import { Match } from "./contract.js" */

let drawn = "";

/**
 * @param {Match} match
 * @param {"POST" | "DELETE"} method
 * @param {string} route
 * @param {string} label
 */
function button(match, method, route, label) {
  const onclick = attempt(() => api(method, `matches/${match.id}/${route}/`));
  return html("button", { class: `button small ${method === "POST" ? "primary" : ""}`, onclick }, label);
}

/** @param {Match} match */
export function canReturn(match) {
  return match.seats.some((seat) => seat.may_return && seat.name === visitor()?.name);
}

/** @param {Match} match */
export function returnButton(match) {
  return button(match, "POST", "return", _("Take my seat back"));
}

/**
 * @param {Match} match
 * @returns {[string, ...(Node | false)[]] | null} A sentence and its buttons.
 */
function content(match) {
  if (match.status !== "running") return null;
  if (canReturn(match)) return [_("A bot is playing in your seat."), returnButton(match)];
  const { seat, seats } = match;
  if (match.paused)
    return [_("The clocks stand still. Any player can resume."), seat !== null && button(match, "POST", "resume", _("Resume"))];
  const namesOf = (/** @type {boolean} */ wants) =>
    listOf(seats.flatMap((other, number) => (!other.level && other.wants_pause === wants ? [seatName(match, number)] : [])));
  if (seat === null || !seats.some((other) => other.wants_pause)) return null;
  if (seats[seat].wants_pause)
    return [
      _("Waiting for %(names)s to agree to a pause.", { names: namesOf(false) }),
      button(match, "DELETE", "pause", _("Withdraw")),
    ];
  return [
    _("%(names)s would like a pause.", { names: namesOf(true) }),
    button(match, "POST", "pause", _("Pause")),
    button(match, "DELETE", "pause", _("Play on")),
  ];
}

/** @param {Match} match */
export function drawTableBar(match) {
  const [sentence = "", ...buttons] = content(match) ?? [];
  // Redrawing on every move would take the focus from the buttons, and have the sentence read out again.
  if (sentence === drawn) return;
  drawn = sentence;
  const sign = icon(canReturn(match) ? "bot" : "pause");
  byId("table-bar").replaceChildren(...(sentence ? [html("div", {}, sign, html("span", {}, sentence), buttons)] : []));
}
