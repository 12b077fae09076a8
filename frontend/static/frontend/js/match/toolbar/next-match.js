// The link to another match in which it is the player's turn.

import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { isMyTurn, watchMyMatches } from "../../site/my-matches.js";

/** @type {string | undefined} */
let next;

/** @param {HTMLElement} link */
function updateLink(link) {
  link.hidden = !next;
  link.setAttribute("href", `/matches/${next}/`);
  return link;
}

export function nextMatchLink() {
  return updateLink(html("a", { class: "button", "data-next-game": true }, icon("next"), _("Next game")));
}

/** @param {string} id The match on this page. */
export function watchOtherMatches(id) {
  watchMyMatches((matches) => {
    next = matches.find((match) => match.id !== id && isMyTurn(match))?.id;
    for (const link of document.querySelectorAll("[data-next-game]")) updateLink(/** @type {HTMLElement} */ (link));
  });
}
