// A player's results round by round, and why they stand where they do.

import { openDialog } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { visitor } from "../../../frontend/js/page.js";
import { attempt } from "../../../frontend/js/toast.js";
import { criterionValue, formatNumber, hasEnded, leavingOf, roundTitle, tableOf, tableRemark } from "../labels.js";
import { askForRemoval } from "./organiser-forms.js";

/** @import { LiveTournament } from "../live-tournament.js" */
/** @import { Line, Round, Tournament } from "../types.js" */

/**
 * @param {Line} upper
 * @param {Line} lower The next line.
 */
function comparison(upper, lower) {
  const by = upper.ahead_by;
  const names = { upper: upper.name, lower: lower.name };
  if (!by) return _("%(upper)s and %(lower)s are level in everything. Lots decide who is listed first, and who gets the last seat in a final.", names);
  if (by === "removed") return _("%(lower)s was removed, and is ranked after all who were not.", names);
  if (by === "played") return _("%(lower)s has come to no table, and is ranked after all who have.", names);
  if (by === "byes") return _("%(upper)s is level with %(lower)s in all else, but had fewer byes.", names);
  if (by === "final")
    return lower.final_place
      ? _("%(upper)s did better than %(lower)s in the final.", names)
      : _("%(upper)s played in the final, and %(lower)s did not.", names);
  // A win in the final is part of the score, but decides nothing between two who shared it.
  const [more, less] = [upper, lower].map((line) => criterionValue(by, by === "score" ? line.score : line.tie_breaks[by]));
  const values = { ...names, more, less };
  return {
    score: _("%(upper)s has more wins than %(lower)s: %(more)s to %(less)s.", values),
    opponents: _("%(upper)s has as many wins as %(lower)s, but opponents who won more: %(more)s to %(less)s.", values),
    points: _("%(upper)s has as many wins as %(lower)s, but more points: %(more)s to %(less)s.", values),
    share: _("%(upper)s has as many wins and points as %(lower)s, but a larger share: %(more)s to %(less)s.", values),
  }[by];
}

/**
 * The final sets its players apart from those whom only a lot kept out of it.
 * @param {Tournament} tournament
 * @param {Line} own
 */
function lotForFinal({ standings, rounds }, own) {
  const winners = standings.filter((line) => line.final_place === 1).length;
  /** @param {Line} line */
  const beforeFinal = ({ name, score, final_place, tie_breaks, placed }) => {
    const wins = score - (final_place === 1 ? 1 / winners : 0);
    return JSON.stringify([Math.round(wins * 10), tie_breaks, placed, rounds.filter(({ byes }) => byes.includes(name)).length]);
  };
  const level = standings.filter((line) => beforeFinal(line) === beforeFinal(own));
  const finalists = level.filter((line) => line.final_place !== null).length;
  if (!finalists || finalists === level.length) return null;
  const names = listOf(level.map(({ name }) => name));
  return html("p", {}, _("%(names)s were level before the final. Lots decided between those who were still playing.", { names }));
}

/**
 * @param {Tournament} tournament
 * @param {Round} round
 * @param {string} name
 */
function roundResult({ standings }, round, name) {
  const table = tableOf(round, name);
  const own = table?.players.find((one) => one.name === name);
  if (!table || !own) return [round.byes.includes(name) ? _("A bye, which counts as a win") : _("Did not play")];
  const others = table.players.filter((one) => one !== own).map((one) => one.name);
  const counts = table.status === "over";
  const opponent = others.length === 1 && !round.final && counts && standings.find((line) => line.name === others[0]);
  const facts = [
    table.status === "running" ? !own.left && _("Playing") : counts && _("Place %(place)s", { place: Number(own.place) }),
    counts && own.points !== null && _("%(points)s of the table’s %(total)s points", { points: own.points, total: Number(table.total_points) }),
    leavingOf(own),
    tableRemark(table),
  ];
  const wins = opponent && ` (${ngettext("%(count)s win", "%(count)s wins", opponent.score, { count: formatNumber(opponent.score) })})`;
  const against = _("against %(names)s", { names: listOf(others) }) + (wins || "");
  return [facts.filter(Boolean).join(" · "), html("small", { class: "soft" }, against)];
}

/**
 * @param {LiveTournament} live
 * @param {string} name
 */
export function openPlayerCard(live, name) {
  const tournament = live.data;
  const { standings, you } = tournament;
  const index = standings.findIndex((line) => line.name === name);
  const line = tournament.rounds.length ? standings[index] : undefined;
  const rounds = tournament.rounds.filter((round) => line && (!round.final || tableOf(round, name)));
  const results = rounds.map((round) =>
    html("li", {}, html("strong", {}, roundTitle(round)), html("span", { class: "grow" }, roundResult(tournament, round, name))),
  );
  const reasons = [index - 1, index]
    .filter((upper) => line && standings[upper] && standings[upper + 1])
    .map((upper) => html("p", {}, comparison(standings[upper], standings[upper + 1])));
  const path = encodeURIComponent(name);
  const isOther = name !== you.name;
  const mayRemove = you.organiser && isOther && index >= 0 && tournament.status !== "cancelled" && !tournament.removed.includes(name);
  const state = you.organiser && isOther && !hasEnded(tournament) && standings[index]?.state;
  const mark = attempt(async () => (await live.act("attendance/", { name, present: state === "paused" }), dialog.close()));
  const remove = () => (dialog.close(), askForRemoval(live, name));
  const dialog = openDialog(
    name,
    [
      line ? html("p", { class: "lead" }, _("Rank %(rank)s", { rank: line.rank })) : null,
      results.length > 0 && html("ul", { class: "list round-results" }, results),
      reasons.length > 0 && html("div", { class: "note" }, reasons, line ? lotForFinal(tournament, line) : null),
      html(
        "div",
        { class: "actions" },
        state === "playing" && html("button", { class: "button", onclick: mark }, _("Mark as away")),
        state === "paused" && html("button", { class: "button", onclick: mark }, _("Mark as back")),
        mayRemove && html("button", { class: "button danger", onclick: remove }, _("Remove")),
        visitor() && isOther && html("a", { class: "button", href: `/report/${path}/?tournament=${tournament.id}` }, _("Report")),
        html("a", { class: "button", href: `/players/${path}/` }, _("Profile")),
      ),
    ],
    "entrant-card",
  );
}
