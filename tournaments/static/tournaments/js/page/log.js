// What the organisers have done, and why.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { formatTime } from "../../../frontend/js/local-time.js";
import { duration } from "../../../frontend/js/match/clocks.js";
import { byId } from "../../../frontend/js/page.js";
import { patch } from "../../../frontend/js/patch.js";
import { attempt } from "../../../frontend/js/toast.js";
import { roundTitle } from "../labels.js";

/** @import { LiveTournament } from "../live-tournament.js" */
/** @import { LogEntry, Tournament } from "../types.js" */

/**
 * @param {Tournament} tournament
 * @param {LogEntry} entry
 */
function sentenceOf({ rounds }, { kind, actor, subject, details }) {
  const names = { name: actor ?? "", player: subject ?? "" };
  switch (kind) {
    case "announced":
      return _("%(name)s announced:", names);
    case "corrected":
      return _("%(name)s corrected table %(number)s (%(round)s).", { ...names, number: details.table, round: roundTitle(rounds[details.round - 1]) });
    case "removed":
      return _("%(name)s removed %(player)s.", names);
    case "readmitted":
      return _("%(name)s readmitted %(player)s.", names);
    case "marked_away":
      return _("%(name)s marked %(player)s as away.", names);
    case "marked_back":
      return _("%(name)s marked %(player)s as back.", names);
    case "retimed":
      return _("%(name)s changed the times. Break: %(break)s. Time limit: %(limit)s.", {
        ...names,
        break: duration(details.break_seconds),
        limit: details.round_minutes ? _("%(minutes)s min", { minutes: details.round_minutes }) : _("No limit"),
      });
    case "paused":
      return _("%(name)s paused the tournament.", names);
    case "resumed":
      return _("The pause ended.");
    case "rescheduled":
      return details.starts_at
        ? _("%(name)s moved the start to %(time)s.", { ...names, time: formatTime(new Date(details.starts_at), "recent") })
        : _("%(name)s removed the start time.", names);
    case "replanned":
      return details.final
        ? ngettext("%(name)s changed the plan to %(count)s round and a final.", "%(name)s changed the plan to %(count)s rounds and a final.", details.rounds, names)
        : ngettext("%(name)s changed the plan to %(count)s round.", "%(name)s changed the plan to %(count)s rounds.", details.rounds, names);
    case "cancelled":
      return actor ? _("%(name)s called the tournament off.", names) : _("The site called the tournament off.");
    default:
      return _("It had too few players.");
  }
}

/**
 * @param {Tournament} tournament
 * @param {LogEntry} entry A correction.
 */
function changesOf({ rounds, tie_breaks }, { details: { round, table, before, after } }) {
  return rounds[round - 1].tables[table - 1].players.flatMap(({ name }, seat) => {
    const [from, to] = [before, after].map(({ places, points }) => {
      const place = places[seat] ? _("Place %(place)s", { place: places[seat] }) : "–";
      return tie_breaks.includes("points") ? `${place} (${ngettext("%(count)s point", "%(count)s points", points[seat])})` : place;
    });
    const result = from === to ? [] : [html("small", {}, html("bdi", {}, name), `: ${from} → ${to}`)];
    return before.came[seat] === after.came[seat] ? result : [...result, html("small", {}, _("%(name)s came after all", { name }))];
  });
}

/** @param {LiveTournament} live */
export function showLog(live) {
  live.watch((tournament) => {
    const { log, you, removed } = tournament;
    const items = log.map((entry) => {
      const { id, kind, text, subject, created_at } = entry;
      const isRemoval = kind === "removed" && removed.includes(subject ?? "") && log.find((one) => one.subject === subject) === entry;
      const onclick = attempt(() => live.act("readmit/", { name: subject }));
      return html(
        "li",
        { "data-key": id },
        html(
          "div",
          { class: "grow" },
          html("span", {}, sentenceOf(tournament, entry)),
          kind === "corrected" && changesOf(tournament, entry),
          text && html("q", { class: "typed-text", dir: "auto" }, text),
          html("small", { class: "soft" }, html("time", { datetime: created_at }, formatTime(new Date(created_at), "recent"))),
        ),
        isRemoval && you.organiser && tournament.status !== "cancelled" && html("button", { class: "button small", onclick }, _("Readmit")),
      );
    });
    byId("log-panel").hidden = !log.length;
    patch(byId("log"), items);
  });
}
