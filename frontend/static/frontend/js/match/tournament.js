// The way from a tournament's match back to the tournament.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { byId, pageData } from "../page.js";

/** @returns {{name: string, url: string, round: number, table: number, final: boolean} | null} */
function readTournament() {
  return pageData("match-page").tournament;
}

/** @returns {HTMLElement | null} Null if the match is not a tournament's. */
export function backToTournament() {
  const tournament = readTournament();
  return (
    tournament && html("a", { class: "button primary", href: tournament.url }, icon("trophy"), _("Back to the tournament"))
  );
}

/** Links the tournament in the toolbar and, for a phone, in the menu. */
export function showTournament() {
  const tournament = readTournament();
  if (!tournament) return;
  const { name, url, round, table } = tournament;
  const place = tournament.final ? _("Final") : _("Round %(round)s, table %(table)s", { round, table });
  const link = (/** @type {string} */ classes) =>
    html(
      "a",
      { class: classes, href: url, title: name },
      icon("trophy"),
      html("span", {}, html("bdi", {}, name), " ", html("small", {}, place)),
    );
  byId("prompt").before(link("button quiet small tournament-link wide-toolbar-only"));
  document.querySelector(".toolbar .menu-items")?.prepend(link("tournament-link"));
}
