// The chart of each seat's chance of winning after each move.

import { html, svg } from "../dom.js";
import { _ } from "../i18n.js";
import { seatName } from "../match/labels.js";

/** @import { ReplayPlayer } from "./replay-player.js" */

const [LEFT, TOP, WIDTH, HEIGHT] = [34, 8, 244, 112];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "14 4", "7 3 2 3 2 3"];

/** @param {number} share */
export function percent(share) {
  return new Intl.NumberFormat(document.documentElement.lang, { style: "percent" }).format(share);
}

/**
 * @param {ReplayPlayer} replay
 * @param {number[][]} chances Indexed by move, then by seat.
 * @param {{number: number, seat: number}[]} marks
 */
export function chancesChart(replay, chances, marks) {
  const x = (/** @type {number} */ number) => LEFT + (WIDTH * number) / Math.max(1, replay.last);
  const y = (/** @type {number} */ chance) => TOP + HEIGHT * (1 - chance);
  const seats = [...replay.match.seats.keys()];
  const stroke = (/** @type {number} */ seat) => ({
    class: "chart-line",
    "data-seat": seat,
    "stroke-dasharray": DASHES[seat % DASHES.length],
  });
  const cursor = svg("path", { class: "chart-cursor" });

  /** @param {PointerEvent} event */
  const seek = (event) => {
    if (!event.buttons) return;
    const box = chart.getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * chart.viewBox.baseVal.width;
    void replay.goTo(Math.round(((across - LEFT) / WIDTH) * replay.last));
  };
  /** @type {SVGSVGElement} */
  const chart = svg(
    "svg",
    {
      class: "chart",
      viewBox: "0 0 284 128",
      role: "img",
      "aria-label": _("Winning chances through the match"),
      onpointerdown: seek,
      onpointermove: seek,
    },
    [0, 0.5, 1].flatMap((level) => [
      svg("path", { class: "chart-grid", d: `M${LEFT} ${y(level)}h${WIDTH}` }),
      svg("text", { x: LEFT - 4, y: y(level) + 3, "text-anchor": "end" }, percent(level)),
    ]),
    seats.map((seat) =>
      svg("polyline", {
        ...stroke(seat),
        points: chances.map((at, number) => `${x(number)},${y(at[seat])}`).join(" "),
      }),
    ),
    marks.map(({ number, seat }) =>
      svg("circle", { class: "chart-mark", "data-seat": seat, cx: x(number), cy: y(chances[number][seat]), r: 3.5 }),
    ),
    cursor,
  );

  const figures = seats.map(() => html("strong"));
  const legend = seats.map((seat) =>
    html(
      "li",
      {},
      svg(
        "svg",
        { viewBox: "0 0 22 6", width: 22, height: 6, "aria-hidden": true },
        svg("path", { ...stroke(seat), d: "M0 3h22" }),
      ),
      html("bdi", {}, seatName(replay.match, seat)),
      figures[seat],
    ),
  );
  const follow = () => {
    cursor.setAttribute("d", `M${x(replay.at)} ${TOP}v${HEIGHT}`);
    figures.forEach((figure, seat) => (figure.textContent = percent(chances[replay.at][seat])));
  };
  replay.addEventListener("change", follow);
  follow();
  return html("div", {}, chart, html("ul", { class: "legend" }, legend));
}
