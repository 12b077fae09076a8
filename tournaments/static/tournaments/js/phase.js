// What a tournament is doing now, with its countdown, and the organiser's latest announcement.

import { html } from "../../frontend/js/dom.js";
import { _, ngettext } from "../../frontend/js/i18n.js";
import { icon } from "../../frontend/js/icons.js";
import { formatTime } from "../../frontend/js/local-time.js";
import { duration } from "../../frontend/js/match/clocks.js";
import { byId } from "../../frontend/js/page.js";
import { patch } from "../../frontend/js/patch.js";
import { announcementOf, hasEnded, nameOf } from "./labels.js";

/** @import { LiveTournament } from "./live-tournament.js" */
/** @import { Tournament } from "./types.js" */
/** @typedef {{title: string, detail: string, seconds?: number | null}} Phase */

const LONG_ANNOUNCEMENT = 160;
const MAX_ANNOUNCEMENT_LINES = 6;
const HOUR = 3600;

/** @param {number} seconds A match's clock would show 118:57, which a countdown to a start should not. */
function countdown(seconds) {
  const whole = Math.ceil(seconds);
  return whole >= HOUR && whole < 2 * HOUR ? `1:${duration(whole - HOUR).padStart(5, "0")}` : duration(whole);
}

/**
 * @param {Tournament} tournament
 * @param {number} number
 */
function roundOf({ planned_rounds }, number) {
  return number > planned_rounds ? _("Final") : _("Round %(number)s of %(count)s", { number, count: planned_rounds });
}

/**
 * @param {Tournament} tournament
 * @returns {Phase}
 */
function beforeStart({ players, min_players, starts_at, starts_in }) {
  const missing = min_players - players;
  const when = starts_at
    ? _("It starts on %(time)s.", { time: formatTime(new Date(starts_at), "recent") })
    : _("The organiser starts it.");
  const needs = missing > 0 && ngettext("It needs %(count)s more player.", "It needs %(count)s more players.", missing);
  return { title: _("Open for entries"), detail: [when, needs].filter(Boolean).join(" "), seconds: starts_in };
}

/**
 * @param {Tournament} tournament
 * @param {number} elapsed
 * @returns {Phase}
 */
function phaseOf(tournament, elapsed) {
  const { status, rounds, paused, time_left, next_round_in } = tournament;
  if (status === "open") return beforeStart(tournament);
  if (hasEnded(tournament)) {
    const tooFew = tournament.log.some(({ kind }) => kind === "too_few") ? _("It had too few players.") : "";
    const reason = tournament.log.find(({ kind }) => kind === "cancelled")?.text;
    return { title: status === "over" ? _("The tournament is over") : _("Cancelled"), detail: reason || tooFew };
  }
  const current = rounds.at(-1);
  if (current && !current.over) {
    const playing = current.tables.filter((table) => table.status === "running").length;
    const detail = [
      ngettext("%(count)s table is still playing.", "%(count)s tables are still playing.", playing),
      time_left !== null && time_left <= elapsed && _("The time is up, and the last turns are being played."),
      paused && _("A pause follows."),
    ];
    return { title: roundOf(tournament, current.number), detail: detail.filter(Boolean).join(" "), seconds: time_left };
  }
  const title = _("Next: %(round)s", { round: roundOf(tournament, rounds.length + 1) });
  if (paused) return { title, detail: _("The organiser has paused the tournament.") };
  if (next_round_in === null || next_round_in <= elapsed) return { title, detail: _("The tables are being set.") };
  const detail = tournament.short_of_players
    ? _("There are too few players. The tournament ends unless more come back.")
    : _("It begins after the countdown.");
  return { title, detail, seconds: next_round_in };
}

/** @param {LiveTournament} live */
export function showPhase(live) {
  const draw = () => {
    const { title, detail, seconds } = phaseOf(live.data, live.elapsed);
    patch(byId("phase"), [
      html("div", { role: "status" }, html("h2", {}, title), html("p", {}, detail)),
      typeof seconds === "number" &&
        html("span", { class: "countdown", role: "timer" }, icon("hourglass"), countdown(seconds - live.elapsed)),
    ]);
  };
  setInterval(draw, 250);
  live.watch((tournament) => {
    draw();
    byId("name").textContent = tournament.name;
    const latest = announcementOf(tournament);
    const words = latest && html("span", { class: "grow typed-text" }, html("strong", {}, nameOf(latest.actor ?? "")), ": ", nameOf(latest.text));
    const time = latest && html("time", { datetime: latest.created_at }, formatTime(new Date(latest.created_at), "recent"));
    const text = latest?.text ?? "";
    const length = text.length > LONG_ANNOUNCEMENT || text.split("\n").length > MAX_ANNOUNCEMENT_LINES ? "long" : "";
    patch(byId("announcement"), [words && html("p", { class: `message announcement ${length}` }, icon("bell"), words, time)]);
  });
}
