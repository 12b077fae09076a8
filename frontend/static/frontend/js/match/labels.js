// The translated labels for seats, clocks and results.

import { html } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { pageData } from "../page.js";
import { duration } from "./clocks.js";

/** @import { Match, Seat } from "./contract.js" */

const PORTRAITS = new URL("../../art/cast/", import.meta.url).pathname;

/** @param {string} character As `Character.title` in Python. */
export function characterTitle(character) {
  return character[0].toUpperCase() + character.slice(1);
}

/** @param {string | null} level */
export function botTitle(level) {
  /** @type {Record<string, string>} */
  const titles = { easy: _("Easy bot"), normal: _("Normal bot"), hard: _("Hard bot"), expert: _("Expert bot") };
  return level && Object.hasOwn(titles, level) ? titles[level] : titles.normal;
}

/**
 * The levels of a match's game, from the weakest to the strongest. Only pages with a board know them.
 * @param {Match} match
 * @returns {string[]}
 */
export function levelsFor(match) {
  return pageData("levels")[match.game];
}

/**
 * @param {Match} match
 * @param {number} seat
 */
export function seatName(match, seat) {
  const { kind, name, level, character } = match.seats[seat];
  if (kind !== "house") return name ?? _("Open seat");
  return character ? characterTitle(character) : botTitle(level);
}

/** @param {Seat} seat Its rating after the match, or at the start until there is a result. */
export function ratingOf(seat) {
  const isCounted = typeof seat.rating_after === "number";
  const [rating, provisional] = isCounted ? [seat.rating_after, seat.provisional_after] : [seat.rating, seat.provisional];
  return rating === null ? "" : `${rating}${provisional ? "?" : ""}`;
}

/** @param {Match["seats"][number]} seat */
export function isNoShow(seat) {
  return Boolean(seat.left && seat.absences?.at(-1)?.no_show);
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
  const late = isNoShow(seat) ? _("No-show") : _("Out of time");
  const left = [seat.left === "timeout" ? late : gaveUp, seat.level && _("Replaced by a bot")];
  return [number === match.seat && _("You"), ratingOf(seat), ...(seat.left ? left : [kinds[seat.kind]])]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Match} match
 * @param {number} number
 */
export function shield(match, number) {
  const { level, kind, name, character } = match.seats[number];
  const initial = [...(name ?? "")][0]?.toUpperCase();
  const portrait = character && html("img", { src: `${PORTRAITS}${character}.svg`, alt: "" });
  const sign = level || kind === "bot" ? icon("bot") : (initial ?? icon("plus"));
  // Colours follow the playing order, which is not known until the match starts.
  return html(
    "span",
    { class: "seat-shield", "data-seat": match.status === "open" ? null : number, "aria-hidden": true },
    portrait || sign,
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
  const kind = match.source === "tournament" ? [_("Tournament"), match.ladder && _("Rated")] : [match.ladder ? _("Rated") : _("Casual")];
  return [...kind, clockTitle(match.clock), players].filter(Boolean).join(" · ");
}

/** @param {number} change A rating's. */
export function signed(change) {
  return `${change < 0 ? "−" : change ? "+" : "±"}${Math.abs(change)}`;
}
