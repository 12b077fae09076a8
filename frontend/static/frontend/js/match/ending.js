// How a match ended, and who left when. The result screen, the log and the replay all use these sentences.

import { _, listOf } from "../i18n.js";
import { seatName } from "./labels.js";

/** @import { Absence, Match } from "./contract.js" */
/** @typedef {{key: string, after: number, sentence: string}} Note A line that belongs after the move `after`. */

/** @param {Match} match Where a no-show forfeits, this ending means that all who were left missed their first move. */
function nobodyCame(match) {
  return match.ending === "no_show" && match.no_show === "forfeit";
}

/** @param {Match} match A match that has ended. */
export function resultTitle(match) {
  if (nobodyCame(match)) return _("Nobody wins");
  if (!match.places) return match.view ? _("The match was aborted") : _("This table is closed");
  const best = Math.min(...match.places);
  const winners = match.places.flatMap((place, seat) => (place === best ? [seat] : []));
  if (winners.length > 1)
    return _("%(names)s share the win", { names: listOf(winners.map((seat) => seatName(match, seat))) });
  return winners[0] === match.seat ? _("You win!") : _("%(name)s wins", { name: seatName(match, winners[0]) });
}

/**
 * @param {Match} match
 * @param {number} seat
 * @param {Absence} absence
 */
function leavingSentence(match, seat, { how, after, until, no_show: isNoShow }) {
  const values = { name: seatName(match, seat), number: after ?? 0 };
  const resigned = how === "resigned";
  if (until === null && !match.seats[seat].level) {
    if (match.ending === "no_show")
      return resigned ? _("%(name)s aborted the match.", values) : _("%(name)s made no first move.", values);
    if (isNoShow) return _("%(name)s made no first move in time, and forfeits.", values);
    return resigned
      ? _("%(name)s resigned after move %(number)s.", values)
      : _("%(name)s ran out of time too often, after move %(number)s.", values);
  }
  if (isNoShow) return _("%(name)s made no first move in time, and a bot took the seat.", values);
  if (after === null) return _("%(name)s has left, and a bot plays on in that seat.", values);
  return resigned
    ? _("%(name)s resigned after move %(number)s, and a bot took the seat.", values)
    : _("%(name)s ran out of time too often, and a bot took the seat after move %(number)s.", values);
}

/**
 * @param {Match} match
 * @returns {Note[]} In the order in which they happened.
 */
export function absenceNotes(match) {
  // Of two who left after the same move, the one who left first has the lower place.
  const seats = [...match.seats.keys()].sort((a, b) => (match.places ? match.places[b] - match.places[a] : 0));
  const notes = seats.flatMap((seat) =>
    (match.seats[seat].absences ?? []).flatMap((absence, index) => {
      const key = `${seat}.${index}`;
      const left = { key, after: absence.after ?? 0, sentence: leavingSentence(match, seat, absence) };
      if (absence.until === null) return [left];
      const values = { name: seatName(match, seat), number: absence.until };
      const sentence = _("%(name)s took the seat back after move %(number)s.", values);
      return [left, { key: `${key}.back`, after: absence.until, sentence }];
    }),
  );
  return notes.sort((a, b) => a.after - b.after);
}

/** @param {Match} match A match that has ended. */
function cause(match) {
  const leaversLast = match.seats.length > 2 && match.seats.some((seat) => seat.left);
  const placing = leaversLast ? _("Whoever left is placed last, whatever their seat scored.") : "";
  const severalStayed = match.seats.filter((seat) => !seat.left).length > 1;
  const stopped = [leaversLast && severalStayed ? _("The others are placed as they stood.") : "", placing];
  return {
    played: [placing],
    resigned: stopped,
    timeout: stopped,
    move_limit: [_("The move limit was reached, so the standing decided."), placing],
    time_limit: [_("The time limit was reached, so the standing decided."), placing],
    no_show: [nobodyCame(match) ? "" : _("Not everybody made a first move, so the match does not count.")],
    cancelled: [_("It was called off before it began.")],
    expired: [_("Nothing happened here for too long.")],
    operator: [_("A moderator stopped the match; it does not count.")],
  }[match.ending ?? "played"].filter(Boolean);
}

/** @param {Match} match A match that has ended. */
function remarks(match) {
  return [...cause(match), ...(match.annulled ? [_("A moderator annulled this result.")] : [])];
}

/** @param {Match} match A match that has ended. */
export function endingReason(match) {
  return [...absenceNotes(match).map((note) => note.sentence), ...remarks(match)].join(" ");
}

/**
 * @param {Match} match
 * @returns {Note[]} The site's own lines for the log.
 */
export function logNotes(match) {
  const closing = match.status === "running" ? [] : [...remarks(match), resultTitle(match)];
  return [...absenceNotes(match), ...closing.map((sentence) => ({ key: sentence, after: match.version, sentence }))];
}
