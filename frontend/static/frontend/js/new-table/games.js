// The descriptions of the games that the server embeds in a page, and opening a table.

import { api } from "../api.js";
import { _ } from "../i18n.js";
import { visitor } from "../page.js";

/** @typedef {Record<string, any>} Options */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} cover
 * @property {number[]} seats
 * @property {{name: string, title: string, summary: string, table_title: string, options: Options}[]} presets
 * @property {{name: string, title: string, choices: [unknown, string][], span: [number, number] | null}[]} options
 * @property {Options[]} ladders The options of each ladder.
 */

/**
 * @param {Options} one
 * @param {Options} other
 */
export function sameOptions(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => (one[key] ?? null) === (other[key] ?? null));
}

/**
 * @param {Game} game
 * @param {Options} options
 */
export function tableTitle(game, options) {
  return (
    game.presets.find((preset) => sameOptions(preset.options, options))?.table_title ??
    `${game.title} · ${_("House rules")}`
  );
}

/**
 * Opens a table and navigates to it. An anonymous visitor is logged in as a guest by the same request.
 * @param {object} table The request body of `POST matches/`.
 */
export async function openTable(table, query = "") {
  const { id } = await api("POST", visitor() ? "matches/" : "guest/matches/", table);
  location.assign(`/matches/${id}/${query}`);
}
