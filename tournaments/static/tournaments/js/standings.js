// The standings, or before the first round the list of players, and the podium.

import { html } from "../../frontend/js/dom.js";
import { _ } from "../../frontend/js/i18n.js";
import { icon } from "../../frontend/js/icons.js";
import { byId } from "../../frontend/js/page.js";
import { criterionTitle, criterionValue, formatNumber, hasEnded, nameOf, stateTitle } from "./labels.js";

/** @import { Line, Tournament } from "./types.js" */

/**
 * @param {Tournament} tournament
 * @param {Line} line
 * @param {((name: string) => void) | null} open
 */
function player(tournament, { name, state, guest, final_place }, open) {
  const isOnline = tournament.online.includes(name);
  const presence = { class: isOnline ? "dot online" : "dot", role: "img", "aria-label": isOnline ? _("Online") : _("Away") };
  const stateShown = state !== "playing" && !(hasEnded(tournament) && state === "paused");
  return html(
    "span",
    { class: "entrant" },
    !hasEnded(tournament) && html("span", presence),
    open ? html("button", { class: "name-button", onclick: () => open(name) }, nameOf(name)) : nameOf(name),
    guest && !name.startsWith("Guest-") && html("span", { class: "badge" }, _("Guest")),
    final_place !== null && html("span", { class: "badge gold" }, _("Final")),
    stateShown && html("span", { class: "badge" }, stateTitle(state)),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Line[]} lines
 * @param {((name: string) => void) | null} open What a click on a name does.
 */
export function entrantList(tournament, lines, open) {
  if (!lines.length) return html("p", { class: "empty" }, _("Nobody has entered yet."));
  const items = lines.map((line) => html("li", { "data-key": line.name }, player(tournament, line, open)));
  return html("ul", { class: "entrants" }, items);
}

/**
 * @param {Tournament} tournament
 * @param {Line[]} lines
 * @param {((name: string) => void) | null} open What a click on a name does.
 */
export function standingsTable(tournament, lines, open) {
  const { standings, tie_breaks } = tournament;
  /** @param {Line} line */
  const row = (line) => {
    const deciding = [line.ahead_by, standings[standings.indexOf(line) - 1]?.ahead_by];
    const cells = tie_breaks.map((name) => {
      const value = criterionValue(name, line.tie_breaks[name]);
      return html("td", { class: "number" }, html(deciding.includes(name) ? "mark" : "span", {}, value));
    });
    return html(
      "tr",
      { "data-key": line.name, class: line.name === tournament.you.name ? "mine" : null },
      html("td", { class: "place" }, line.rank),
      html("th", { scope: "row" }, player(tournament, line, open)),
      html("td", { class: "number score" }, formatNumber(line.score)),
      cells,
    );
  };
  const heads = ["score", ...tie_breaks].map((name) => html("th", { scope: "col", class: "number" }, criterionTitle(name)));
  const rankHead = html("th", { scope: "col", class: "place", "aria-label": _("Rank") }, "#");
  return html(
    "table",
    { class: "event-standings", "aria-label": _("Standings") },
    html("thead", {}, html("tr", {}, rankHead, html("th", { scope: "col" }, _("Player")), heads)),
    html("tbody", {}, lines.map(row)),
  );
}

/** @param {Tournament} tournament */
export function podium({ standings, status }) {
  const ranked = standings.filter(({ rank, placed }) => status === "over" && rank <= 3 && placed);
  const steps = [1, 2, 3].flatMap((rank) => {
    const names = ranked.filter((line) => line.rank === rank).map(({ name }) => nameOf(name));
    const shield = /** @type {HTMLTemplateElement} */ (byId(`shield-${rank}`)).content.cloneNode(true);
    const step = html("span", { class: "step" }, rank === 1 && icon("crown"), _("Rank %(rank)s", { rank }));
    return names.length ? html("li", { class: `rank-${rank}` }, shield, html("strong", {}, names), step) : [];
  });
  return steps.length > 0 && html("ol", { class: "podium" }, steps);
}
