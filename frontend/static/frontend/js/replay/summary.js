// A review's summary, which separates luck from play.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { seatName } from "../match/labels.js";
import { percent } from "./chart.js";

/** @import { Match } from "../match/contract.js" */
/** @typedef {{title: string, text?: string | null, got: number, expected: number, more_is_better: boolean}} LuckPart */
/**
 * @typedef {object} SeatSummary
 * @property {number} decisions
 * @property {number} costly
 * @property {number | null} quality
 * @property {string | null} opening
 * @property {number | null} luck The share of matches with less luck.
 * @property {LuckPart[]} luck_parts
 */

const NOTHING = "–";
const LUCK_LIMITS = [0.1, 0.3, 0.7, 0.9];

const markTitles = () => [_("Accuracy"), _("Opening"), _("Luck")];

/** @param {SeatSummary} summary */
function marks({ quality, opening, luck }) {
  const words = [_("Very unlucky"), _("Unlucky"), _("Average"), _("Lucky"), _("Very lucky")];
  const luckWord = luck === null ? NOTHING : words[LUCK_LIMITS.filter((limit) => luck >= limit).length];
  return [quality === null ? NOTHING : percent(quality), opening ?? NOTHING, luckWord];
}

/**
 * @param {string} name
 * @param {string[]} headings
 * @param {(string | Node)[][]} rows
 */
function table(name, headings, rows) {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html("table", { class: name }, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
}

/** @param {SeatSummary} summary */
export function seatMarks(summary) {
  const titles = markTitles();
  return html(
    "dl",
    { class: "review-marks" },
    marks(summary).map((mark, index) => html("div", {}, html("dt", {}, titles[index]), html("dd", {}, mark))),
  );
}

/** @param {SeatSummary} summary */
export function seatDetails({ decisions, costly, luck, luck_parts }) {
  const number = new Intl.NumberFormat(document.documentElement.lang).format;
  const rows = luck_parts.filter(({ text }) => !text).map(({ title, got, expected }) => [title, number(got), number(expected)]);
  const share = percent(Math.min(0.99, Math.max(0.01, luck ?? 0)));
  return [
    html("p", {}, _("Decisions judged: %(decisions)s. Costly ones: %(costly)s.", { decisions, costly })),
    ...(luck === null ? [] : [html("p", {}, _("Luck was better than in %(share)s of matches.", { share }))]),
    ...luck_parts.flatMap(({ text }) => (text ? [html("p", {}, text)] : [])),
    ...(rows.length ? [table("luck-parts", [_("Luck"), _("Actual"), _("Expected")], rows)] : []),
  ];
}

/**
 * @param {Match} match
 * @param {SeatSummary[]} summaries
 */
export function allSeats(match, summaries) {
  const rows = summaries.map((summary, seat) => [html("bdi", {}, seatName(match, seat)), ...marks(summary)]);
  const note = _("Accuracy is how close the decisions came to the strongest bot's. Openings are graded from A down to E.");
  return [table("all-seats", [_("Player"), ...markTitles()], rows), html("p", { class: "soft" }, note)];
}
