// The descriptions of the games that the server embeds in a page, and opening a table.

import { api } from "../api.js";
import { _ } from "../i18n.js";
import { visitor } from "../page.js";

/** @typedef {Record<string, any>} Options */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} table_title
 * @property {Options} options
 * @property {number[]} seats
 * @property {number} usual_seats
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {[unknown, string][]} choices
 * @property {[number, number] | null} span
 * @property {boolean} follows_seats
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} cover
 * @property {string[]} levels Those of its house bots, from the weakest to the strongest.
 * @property {number[]} seats
 * @property {Options} defaults A match that was stored before the game gained an option lacks it.
 * @property {Record<number, Options>} by_seats The options that follow from each number of seats.
 * @property {string[]} naming The options that decide after which preset a table is named.
 * @property {Preset[]} presets
 * @property {Option[]} options
 * @property {{options: Options, seats: number[]}[]} ladders The settings with which a table can be rated.
 */

/**
 * @param {Game} game
 * @param {Options} one
 * @param {Options} other
 * @param {string[]} [names] The options to compare; by default, all.
 */
export function sameOptions({ defaults }, one, other, names = Object.keys(defaults)) {
  return names.every((name) => (one[name] ?? defaults[name]) === (other[name] ?? defaults[name]));
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {number} count
 * @returns {Options}
 */
export function optionsForSeats(game, options, count) {
  return { ...options, ...game.by_seats[count] };
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {number} count
 */
export function presetFor(game, options, count) {
  return game.presets.find(
    (preset) => preset.seats.includes(count) && sameOptions(game, preset.options, options, game.naming),
  );
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {number} count
 */
export function tableTitle(game, options, count) {
  return presetFor(game, options, count)?.table_title ?? `${game.title} · ${_("House rules")}`;
}

/**
 * @param {Game} game
 * @param {Options} options
 * @returns {string[]} A label for each option that is not at its default, as in `frontend/titles.py`.
 */
export function differences(game, options) {
  return game.options.flatMap(({ name, title, choices }) => {
    if (sameOptions(game, options, {}, [name])) return [];
    const value = choices.find(([one]) => one === options[name])?.[1] ?? options[name];
    return options[name] === true ? title : _("%(option)s: %(value)s", { option: title, value });
  });
}

/**
 * Opens a table and navigates to it. An anonymous visitor is logged in as a guest by the same request.
 * @param {object} table The request body of `POST matches/`.
 */
export async function openTable(table, query = "") {
  const { id } = await api("POST", visitor() ? "matches/" : "guest/matches/", table);
  location.assign(`/matches/${id}/${query}`);
}
