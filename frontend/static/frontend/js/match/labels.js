// The translated labels for seats, clocks and results.

import { html } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { duration } from "./clocks.js";

/** @import { Match, Seat } from "./contract.js" */

/** House bots are named by seat, so that several bots of the same level can be told apart. */
const BOT_NAMES = ["Freya", "Bragi", "Idun", "Vidar"];

/** @param {string | null} level */
export function botTitle(level) {
  return level === "easy" ? _("Easy bot") : level === "hard" ? _("Hard bot") : _("Normal bot");
}

/**
 * @param {Match} match
 * @param {number} seat
 */
export function seatName(match, seat) {
  const { kind, name } = match.seats[seat];
  return kind === "house" ? BOT_NAMES[seat % BOT_NAMES.length] : (name ?? _("Open seat"));
}

/** @param {Seat} seat */
export function ratingOf({ rating, provisional }) {
  return rating === null ? "" : `${rating}${provisional ? "?" : ""}`;
}

/**
 * @param {Match} match
 * @param {number} number
 */
export function seatDetail(match, number) {
  const seat = match.seats[number];
  const kinds = {
    house: botTitle(seat.level),
    bot: _("Bot"),
    guest: _("Guest"),
    invited: _("Invited"),
    player: "",
    open: "",
  };
  const gaveUp = match.status === "aborted" ? _("Aborted") : _("Resigned");
  const left = seat.level ? _("Left; a bot plays on") : seat.left === "timeout" ? _("Out of time") : gaveUp;
  return [number === match.seat && _("You"), ratingOf(seat), seat.left ? left : kinds[seat.kind]]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Match} match
 * @param {number} number
 */
export function shield(match, number) {
  const { level, kind, name } = match.seats[number];
  const initial = [...(name ?? "")][0]?.toUpperCase();
  const sign = level || kind === "bot" ? icon("bot") : (initial ?? icon("plus"));
  // Colours follow the playing order, which is not known until the match starts.
  return html(
    "span",
    { class: "seat-shield", "data-seat": match.status === "open" ? null : number, "aria-hidden": true },
    sign,
  );
}

/** @param {Match["clock"]} clock */
export function clockTitle({ name, move, reserve }) {
  if (name === "custom") return `${duration(move ?? 0)} + ${duration(reserve ?? 0)}`;
  return { quick: _("Quick clock"), standard: _("Standard clock"), daily: _("Correspondence"), none: _("No clock") }[
    name
  ];
}

/** @param {Match} match */
export function tableSettings(match) {
  const players = match.seats.length > 2 && ngettext("%(count)s player", "%(count)s players", match.seats.length);
  return [match.ladder ? _("Rated") : _("Casual"), clockTitle(match.clock), players].filter(Boolean).join(" · ");
}

/** @param {Match} match A match that has ended. */
export function resultTitle(match) {
  if (!match.places) return match.view ? _("The match was aborted") : _("This table is closed");
  const best = Math.min(...match.places);
  const winners = match.places.flatMap((place, seat) => (place === best ? [seat] : []));
  if (winners.length > 1) return _("The win is shared");
  return winners[0] === match.seat ? _("You win!") : _("%(name)s wins", { name: seatName(match, winners[0]) });
}

/** @param {Match} match A match that has ended. */
export function endingReason(match) {
  if (match.annulled) return _("A moderator annulled this result.");
  const aborter = match.seats.findIndex((seat) => seat.left === "resigned" && !seat.level);
  if (match.ending === "no_show" && aborter >= 0)
    return _("%(name)s aborted the match, so it does not count.", { name: seatName(match, aborter) });
  const leaver = match.seats.findIndex((seat) => seat.left === match.ending);
  const name = leaver < 0 ? "" : seatName(match, leaver);
  return {
    played: "",
    resigned: _("%(name)s resigned.", { name }),
    timeout: _("%(name)s ran out of time.", { name }),
    move_limit: _("The move limit was reached, so the standing decided."),
    no_show: _("Not everybody made a first move, so the match does not count."),
    cancelled: _("It was called off before it began."),
    expired: _("Nothing happened here for too long."),
    operator: _("A moderator stopped the match; it does not count."),
  }[match.ending ?? "played"];
}
