// The words and numbers that several parts of a tournament's page share.

import { html } from "../../frontend/js/dom.js";
import { _ } from "../../frontend/js/i18n.js";

/** @import { Result, Round, Table, Tournament } from "./types.js" */

const numbers = new Intl.NumberFormat(document.documentElement.lang || "en", { maximumFractionDigits: 2 });

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** @param {string} name */
export const nameOf = (name) => html("bdi", {}, name);

/** @param {Pick<Round, "number" | "final">} round */
export const roundTitle = ({ number, final }) => (final ? _("Final") : _("Round %(number)s", { number }));

/** @param {Table} table */
export const tableTitle = ({ number }) => _("Table %(number)s", { number });

/**
 * @param {string} name "score", or a tie-break.
 * @returns {string}
 */
export function criterionTitle(name) {
  return { opponents: _("Opponents"), points: _("Points"), share: _("Share") }[name] ?? _("Wins");
}

/**
 * @param {string} name
 * @param {number} value
 */
export const criterionValue = (name, value) => (name === "share" ? `${formatNumber(value)}%` : formatNumber(value));

/** @param {Result} result */
export function leavingOf({ left }) {
  return { no_show: _("Did not come"), timeout: _("Out of time"), resigned: _("Resigned") }[left ?? ""] ?? "";
}

/** @param {string} state */
export function stateTitle(state) {
  return { paused: _("Sitting out"), withdrawn: _("Withdrawn"), removed: _("Removed") }[state] ?? "";
}

/** @param {Table} table */
export function tableRemark({ status, corrected }) {
  if (status === "annulled") return _("Annulled");
  return status === "aborted" ? _("Aborted") : corrected ? _("Corrected") : "";
}

/**
 * @param {Round | undefined} round
 * @param {string | null} name
 */
export const tableOf = (round, name) => round?.tables.find(({ players }) => players.some((one) => one.name === name));

/** @param {Tournament} tournament */
export const hasEnded = ({ status }) => status === "over" || status === "cancelled";

/**
 * The latest one, unless it was taken down or the tournament has ended since.
 * @param {Tournament} tournament
 */
export function announcementOf({ log, ended_at }) {
  const latest = log.find(({ kind }) => kind === "announced");
  const isOld = latest && ended_at && new Date(latest.created_at) < new Date(ended_at);
  return isOld || latest?.details.taken_down ? undefined : latest;
}
