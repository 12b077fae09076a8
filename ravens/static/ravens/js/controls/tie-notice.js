// The notice that a tie has started a new race. It comes from the view and not from an event, so that a player who saw
// no animation, or was away, still learns why the cards have changed.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { preference, savePreference } from "../../../frontend/js/preferences.js";
import { button } from "./tray.js";

/** @import { Host, Match } from "../types.js" */

/** @param {Match} match */
const storeOf = ({ id, seat }) => `ravens.race-seen.${id}.${seat}`;

/** @param {Match} match */
export function dismissTie(match) {
  savePreference(storeOf(match), match.view.race);
}

/**
 * @param {Host} host
 * @param {Match} match
 */
export function tieNotice(host, match) {
  const { race, starter, phase } = match.view;
  if (race === 1 || (host.replay ? phase !== "deal" : preference(storeOf(match), 1) >= race)) return null;
  const values = { race, name: host.name(starter) };
  return html(
    "div",
    { class: "rv-notice", "data-key": "tie" },
    html("b", {}, _("A tie")),
    html("p", {}, _("Both ravens got home with equal hands. Race %(race)s has a new path, and %(name)s starts.", values)),
    !host.replay && button("dismissTie", _("Got it"), { class: "button small primary" }),
  );
}
