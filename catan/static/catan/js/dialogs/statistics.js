// The statistics of a match. This module is loaded on demand.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { icon } from "../art.js";
import { RESOURCES, sizeOf, sum } from "../cards.js";
import { pieceCounts } from "../text/catastrophes.js";
import { CARD_NAMES, CATASTROPHES } from "../text/names.js";
import { rich, seatTag } from "../text/rich.js";
import { diceChart, pointsChart } from "./charts.js";
import { incomes, pointsByRound, rollCounts, catastropheTotals } from "./totals.js";

/** @import { Frame, Host, View } from "../types.js" */
/** @import { Step } from "./totals.js" */

/** @param {string} key @param {string} title @param {string} note @param {...Element} content */
function section(key, title, note, ...content) {
  return html("section", { "data-key": key }, html("h3", {}, title), html("p", { class: "soft" }, note), content);
}

/**
 * @param {(string | Element)[]} heads
 * @param {(string | number | Element)[][]} rows One row for each seat.
 * @param {Host} host
 */
function seatTable(heads, rows, host) {
  const body = rows.map((cells, seat) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, rich(seatTag(seat), host)),
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const head = html(
    "tr",
    {},
    [_("Player"), ...heads].map((content) => html("th", { scope: "col" }, content)),
  );
  return html("table", { class: "ct-sheet" }, html("thead", {}, head), html("tbody", {}, body));
}

/** @param {Step[]} frames @param {Host} host */
function incomeSections(frames, host) {
  const seats = incomes(frames);
  const most = Math.max(1, ...seats.map(({ cards }) => sizeOf(cards)));
  const heads = RESOURCES.map((name) =>
    html("span", { title: CARD_NAMES[name] }, icon(name), html("span", { class: "visually-hidden" }, CARD_NAMES[name])),
  );
  const rows = seats.map(({ cards }, seat) => [
    ...RESOURCES.map((name) => cards[name] ?? 0),
    html(
      "b",
      { class: `ct-meter ct-seat-${seat}`, style: { "--share": `${(100 * sizeOf(cards)) / most}%` } },
      html("span", {}, sizeOf(cards)),
    ),
  ]);
  const losses = seats.map(({ blocked, robbed, discarded }) => [blocked, robbed, discarded]);
  return [
    section(
      "income",
      _("Income"),
      _("Cards collected from hexes, gold included."),
      seatTable([...heads, _("Total")], rows, host),
    ),
    section(
      "robber",
      _("Robber"),
      _("Cards lost to the robber and to sevens."),
      seatTable([_("Withheld"), _("Stolen"), _("Discarded")], losses, host),
    ),
  ];
}

/** @param {Step[]} frames @param {string} name @param {Host} host */
function catastropheEntry(frames, name, host) {
  const { threats, hits, losses } = catastropheTotals(frames, name);
  const lines = losses.flatMap((loss, seat) => {
    const things = pieceCounts(loss);
    if (loss.downgraded)
      things.push(
        ngettext("%(count)s city reduced to a settlement", "%(count)s cities reduced to settlements", loss.downgraded),
      );
    if (loss.cards) things.push(ngettext("%(count)s card", "%(count)s cards", loss.cards));
    return things.length
      ? html("p", {}, rich(_("%(name)s: %(things)s", { name: seatTag(seat), things: listOf(things) }), host))
      : [];
  });
  const count = html(
    "small",
    { class: "soft" },
    _("threatened: %(threats)s, struck: %(strikes)s", { threats, strikes: hits }),
  );
  return html(
    "li",
    { "data-key": name },
    icon(name),
    html(
      "div",
      {},
      html("b", {}, CATASTROPHES[name].name, count),
      lines.length ? lines : _("It cost nobody a piece or a card."),
    ),
  );
}

/**
 * The deck of dice has the same averages as real dice, but strays less from them.
 * @param {View} view
 * @param {number} count
 */
function diceNote({ options }, count) {
  if (options.dice === "deck")
    return ngettext(
      "%(count)s roll from the deck of dice. The lines mark the average, to which the deck keeps closer than real dice.",
      "%(count)s rolls from the deck of dice. The lines mark the average, to which the deck keeps closer than real dice.",
      count,
    );
  return ngettext(
    "%(count)s roll. The lines mark what fair dice give on average.",
    "%(count)s rolls. The lines mark what fair dice give on average.",
    count,
  );
}

/**
 * The statistics of a replay, whose frames also have everybody's points.
 * @param {Frame[]} frames
 * @param {Host} host
 */
export function statistics(frames, host) {
  const legend = html(
    "p",
    { class: "ct-legend" },
    frames[0].view.players.map((_player, seat) => rich(seatTag(seat), host)),
  );
  const note = _("At the end of each round, with secret points.");
  const points = section("points", _("Points over time"), note, pointsChart(pointsByRound(frames), host), legend);
  return eventStatistics(frames, host, points);
}

/**
 * The statistics that need only the public events.
 * @param {Step[]} frames
 * @param {Host} host
 * @param {Element} [points] A section to show after the dice.
 */
export function eventStatistics(frames, host, points) {
  const rolls = rollCounts(frames);
  return html(
    "div",
    { class: "ct-statistics" },
    section("dice", _("Dice"), diceNote(frames[0].view, sum(rolls)), diceChart(rolls)),
    points,
    incomeSections(frames, host),
    frames[0].view.options.catastrophes &&
      section(
        "catastrophes",
        _("Catastrophes"),
        _("What each one cost whom."),
        html(
          "ul",
          { class: "ct-entries" },
          Object.keys(CATASTROPHES).map((name) => catastropheEntry(frames, name, host)),
        ),
      ),
  );
}
