// The page's standings, podium and rounds. Long lists show their top and the visitor's own line until unfolded.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { icon } from "../../../frontend/js/icons.js";
import { byId } from "../../../frontend/js/page.js";
import { patch } from "../../../frontend/js/patch.js";
import { roundTitle, tableOf } from "../labels.js";
import { entrantList, podium, standingsTable } from "../standings.js";
import { byeNote, tableCards } from "../tables.js";
import { askForCorrection } from "./organiser-forms.js";
import { openPlayerCard } from "./player-card.js";

/** @import { LiveTournament } from "../live-tournament.js" */
/** @import { Round, Table, Tournament } from "../types.js" */

const FOLDED = { standings: 24, tables: 12 };

/** @param {Tournament} tournament */
function tieBreakHelp({ tie_breaks, final }) {
  return [
    final && _("The final decides the top places. The others go by the rounds before it."),
    tie_breaks.includes("opponents")
      ? _("Ties go by the wins of a player’s opponents.")
      : _("Ties go by points, and then by the summed share of each table’s points."),
    _("A marked number has decided a tie. Choose a name for the details."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {LiveTournament} live */
export function showResults(live) {
  const unfolded = { standings: false, tables: false };
  /** @type {number | null} Null follows the latest round. */
  let chosenRound = null;

  /**
   * @template Item
   * @param {"standings" | "tables"} list
   * @param {Item[]} items
   * @param {Item | undefined} own
   * @returns {[Item[], Node | false]}
   */
  function fold(list, items, own) {
    const shown = items.filter((item, index) => unfolded[list] || index < FOLDED[list] || item === own);
    const onclick = () => ((unfolded[list] = true), draw());
    const label = _("Show all %(count)s", { count: items.length });
    return [shown, shown.length < items.length && html("button", { class: "button small show-all", onclick }, label)];
  }

  /** @param {Tournament} tournament */
  function standings(tournament) {
    const own = tournament.standings.find(({ name }) => name === tournament.you.name);
    const [lines, showAll] = fold("standings", tournament.standings, own);
    const open = (/** @type {string} */ name) => openPlayerCard(live, name);
    const hasBegun = tournament.rounds.length > 0;
    const title = hasBegun ? _("Standings") : _("Players: %(count)s", { count: tournament.players });
    return [
      html(
        "div",
        { class: "row spread" },
        html("h2", { id: "standings-title" }, title),
        hasBegun && html("a", { class: "button small", href: "#rounds" }, icon("down"), _("Tables")),
      ),
      (hasBegun ? standingsTable : entrantList)(tournament, lines, open),
      showAll,
      hasBegun && html("p", { class: "help" }, tieBreakHelp(tournament)),
    ];
  }

  /**
   * @param {Round} round
   * @param {Table} table
   */
  function buttons(round, table) {
    const { you, status } = live.data;
    const isOwn = table === tableOf(round, you.name);
    const mayCorrect = you.organiser && status !== "cancelled" && ["over", "aborted"].includes(table.status);
    const link = { class: "button small", href: `/matches/${table.match}/${table.status === "running" ? "" : "replay/"}` };
    const label = table.status !== "running" ? _("Replay") : isOwn ? _("Open") : _("Watch");
    const onclick = () => askForCorrection(live, round.number, table.number);
    return [
      table.match !== null && html("a", link, icon(table.status === "running" ? "eye" : "play"), label),
      mayCorrect && html("button", { class: "button small quiet", onclick }, _("Correct")),
    ];
  }

  /** @param {Tournament} tournament */
  function rounds({ rounds, you }) {
    const round = rounds[(chosenRound ?? rounds.length) - 1];
    const tabs = rounds.map((one) => {
      const onclick = () => ((chosenRound = one.number === live.data.rounds.length ? null : one.number), draw());
      return html("button", { "data-key": one.number, "aria-current": one === round ? "true" : null, onclick }, roundTitle(one));
    });
    const [tables, showAll] = fold("tables", round.tables, tableOf(round, you.name));
    const cards = tableCards(tables, you.name, (table) => buttons(round, table));
    return [html("h2", {}, _("Tables")), html("div", { class: "tabs" }, tabs), cards, byeNote(round), showAll];
  }

  function draw() {
    const tournament = live.data;
    const steps = podium(tournament);
    patch(byId("podium"), [steps]);
    byId("podium").hidden = !steps;
    patch(byId("standings-panel"), standings(tournament));
    byId("rounds").hidden = !tournament.rounds.length;
    if (tournament.rounds.length) patch(byId("rounds"), rounds(tournament));
  }

  live.watch(draw);
}
