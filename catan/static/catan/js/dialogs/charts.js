// Two SVG charts: dice rolls against their expected distribution, and points over time.

import { svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { seatMark } from "../art.js";
import { sum } from "../cards.js";
import { dotsOf } from "../geometry.js";

/** @import { Host } from "../types.js" */

const [WIDTH, HEIGHT, FLOOR, CEILING] = [400, 200, 176, 18];
const MARK_STEP = 17;

/** @param {string} label @param {...(Element | Element[])} content */
const chart = (label, ...content) =>
  svg("svg", { class: "ct-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, ...content);

/** @param {number} value @param {number} most */
const heightOf = (value, most) => FLOOR - (value / most) * (FLOOR - CEILING);

/** @param {number[]} counts The number of rolls, indexed by the sum of the dice. */
export function diceChart(counts) {
  const totals = Array.from({ length: 11 }, (_total, index) => index + 2);
  const expected = (/** @type {number} */ total) => (sum(counts) * dotsOf(total)) / 36;
  const most = Math.max(1, expected(7), ...counts);
  const x = (/** @type {number} */ total) => (total - 1.5) * (WIDTH / 11);
  const figure = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
  const words = totals.map((total) =>
    _("%(total)s: rolled %(count)s, expected %(expected)s.", {
      total,
      count: counts[total],
      expected: figure.format(expected(total)),
    }),
  );
  const bars = totals.map((total, index) => {
    const top = heightOf(counts[total], most);
    const level = heightOf(expected(total), most);
    return svg(
      "g",
      { "data-total": total },
      svg("title", {}, words[index]),
      svg("rect", { class: "ct-bar", x: x(total) - 12, y: top, width: 24, height: FLOOR - top, rx: 3 }),
      svg("path", { class: "ct-expected", d: `M${x(total) - 16} ${level}h32` }),
      svg("text", { class: "ct-value", x: x(total), y: top - 5 }, counts[total]),
      svg("text", { x: x(total), y: FLOOR + 17 }, total),
    );
  });
  return chart(words.join(" "), svg("path", { class: "ct-rule", d: `M0 ${FLOOR}H${WIDTH}` }), bars);
}

/** @param {{round: number, points: number[]}[]} rounds @param {Host} host */
export function pointsChart(rounds, host) {
  const most = Math.max(2, ...rounds.flatMap(({ points }) => points));
  const last = rounds[rounds.length - 1].points;
  // To the right of the lines there is room for every seat's shape, in case all are tied.
  const right = WIDTH - last.length * MARK_STEP;
  const x = (/** @type {number} */ index) => 28 + (index / Math.max(1, rounds.length - 1)) * (right - 32);
  const levels = Array.from({ length: Math.floor(most / 2) + 1 }, (_level, index) => 2 * index).flatMap((level) => [
    svg("path", { class: "ct-rule", d: `M24 ${heightOf(level, most)}H${right + 2}` }),
    svg("text", { x: 11, y: heightOf(level, most) + 4 }, level),
  ]);
  const every = Math.ceil(rounds.length / 10);
  const ticks = rounds.flatMap(({ round }, index) =>
    index % every ? [] : svg("text", { x: x(index), y: FLOOR + 17 }, round),
  );
  const lines = last.flatMap((final, seat) => {
    // Offset each seat's line slightly, so that equal scores do not hide each other.
    const y = (/** @type {number} */ value) => heightOf(value, most) + (seat - (last.length - 1) / 2) * 1.6;
    const tied = last.slice(0, seat).filter((other) => other === final).length;
    const mark = seatMark(seat);
    const box = { x: right + tied * MARK_STEP, y: heightOf(final, most) - 8, width: 16, height: 16 };
    for (const [name, value] of Object.entries(box)) mark.setAttribute(name, `${value}`);
    mark.classList.remove("ct-icon");
    const points = rounds.map((round, index) => `${x(index)},${y(round.points[seat])}`).join(" ");
    return [svg("polyline", { class: `ct-line ct-seat-${seat}`, points }), mark];
  });
  const words = last.map(
    (_final, seat) => `${host.name(seat)}: ${rounds.map(({ points }) => points[seat]).join(", ")}.`,
  );
  return chart(words.join(" "), levels, ticks, lines);
}
