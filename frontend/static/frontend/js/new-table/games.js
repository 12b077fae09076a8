// The games as the server describes them to a page.

import { api } from "../api.js";
import { ensureVisitor } from "../guest.js";
import { _ } from "../i18n.js";

/** @typedef {Record<string, any>} Options */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} cover
 * @property {number[]} seats
 * @property {{name: string, title: string, summary: string, table_title: string, options: Options}[]} presets
 * @property {{name: string, title: string, choices: [unknown, string][], span: [number, number] | null}[]} options
 * @property {Options[]} ladders The options of each.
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
 * Opens a table, as a guest if need be, and goes there.
 * @param {object} table As `POST matches/` takes it.
 */
export async function openTable(table, query = "") {
  await ensureVisitor();
  const { id } = await api("POST", "matches/", table);
  location.assign(`/matches/${id}/${query}`);
}
