// What each catastrophe looks like on the hex that it strikes.

import { svg } from "../../../frontend/js/dom.js";
import { sprite } from "../art.js";
import { hexagon } from "../geometry.js";

/** @import {Stage} from "./stage.js" */

/** How long a strike lasts, in milliseconds. */
export const STRIKE = 1500;
const SHAKE = { translate: [0, -7, 7, -9, 9, -7, 7, -9, 9, -4, 4, 0].map((x) => `${x}px ${-x / 3}px`) };

/** @param {Stage} stage @param {string} hex @param {string} fill */
function wash(stage, hex, fill, opacity = [0, 0.7, 0.7, 0]) {
  stage.effect(hex, svg("polygon", { points: hexagon(96), fill }), { opacity }, STRIKE + 500);
}

/**
 * Sends a dozen small things from a hex's middle in all directions.
 * @param {Stage} stage
 * @param {string} hex
 * @param {(index: number) => Element} art
 * @param {(x: number, y: number) => PropertyIndexedKeyframes} path
 */
function scatter(stage, hex, art, path) {
  for (let index = 0; index < 12; index += 1) {
    const [angle, reach] = [index * 2.4, 45 + ((index * 17) % 50)];
    const frames = { opacity: [0, 1, 1, 0], ...path(reach * Math.cos(angle), reach * Math.sin(angle)) };
    stage.effect(hex, art(index), frames, 1000, index * 60);
  }
}

/** @param {...number[]} points */
const through = (...points) => ({ translate: points.map(([x, y]) => `${x}px ${y}px`) });

/** @type {Record<string, (stage: Stage, hex: string) => void>} */
export const STRIKES = {
  flood(stage, hex) {
    wash(stage, hex, "#2f8fb8", [0, 0.5, 0.9, 1, 0]);
    scatter(
      stage,
      hex,
      () => sprite("ripple", { stroke: "#fff", transform: "scale(1.6)" }),
      (x, y) => through([x - 30, y + 20], [x + 20, y - 10]),
    );
  },
  drought(stage, hex) {
    wash(stage, hex, "#ffb43a");
    stage.effect(hex, sprite("parched"), { opacity: [0, 0.4, 1, 1] }, STRIKE);
    stage.effect(hex, sprite("glint", { transform: "translate(0 -30) scale(8)" }), { opacity: [0, 1, 1, 0] }, STRIKE);
  },
  earthquake(stage, hex) {
    stage.move(stage.map.frame, SHAKE, STRIKE);
    const crack = svg("path", { d: "M-10-92 8-52-14-22 12 8-8 44 6 92 8 46 30 6 2-22 20-54z", fill: "#1e120a" });
    stage.effect(hex, crack, { scale: ["1 0", "1 1", "1.3 1", "0 1"] }, STRIKE + 500);
    scatter(
      stage,
      hex,
      () => sprite("stone"),
      (x, y) => through([x / 3, y], [x * 0.7, y - 30], [x, y + 10]),
    );
  },
  volcano(stage, hex) {
    wash(stage, hex, "#e2400e");
    stage.move(stage.tile(hex), SHAKE, STRIKE);
    stage.effect(
      hex,
      sprite("eruption"),
      { scale: ["1 0.1", "1 1", "1.05 1.1", "1 1"], opacity: [0, 1, 1, 1, 1, 0] },
      STRIKE + 700,
    );
    const ember = (/** @type {number} */ index) =>
      svg("circle", { r: 7 + (index % 3) * 4, fill: index % 2 ? "#ffd23f" : "#ff6a1f" });
    scatter(stage, hex, ember, (x, y) => through([0, -50], [x * 0.6, -150 + y / 2], [x * 1.2, y]));
  },
  tornado(stage, hex) {
    wash(stage, hex, "#31474b");
    const rings = [62, 50, 38, 27, 17, 9].map((rx, index) =>
      svg("ellipse", {
        rx,
        ry: rx / 3,
        cx: 8 * Math.sin(index * 1.3),
        cy: index * 20 - 95,
        fill: "#e3ecee",
        stroke: "#6b868b",
        "stroke-width": 3,
      }),
    );
    const round = through([-70, 30], [-30, -40], [60, -20], [50, 60], [-40, 70], [0, 10]);
    stage.effect(hex, svg("g", {}, rings.reverse()), { ...round, opacity: [0, 1, 1, 1, 1, 0] }, STRIKE + 300);
    scatter(
      stage,
      hex,
      () => svg("rect", { width: 22, height: 6, fill: "#c8904a" }),
      (x, y) => ({ ...through([x, y], [-y, x - 30], [-x, -y - 70]), rotate: ["0deg", "540deg"] }),
    );
  },
  epidemic(stage, hex) {
    wash(stage, hex, "#5d7d1e");
    const cloud = () => svg("circle", { r: 26, fill: "#b9dc58", opacity: 0.6 });
    scatter(stage, hex, cloud, (x, y) => ({ ...through([x / 3, y / 3], [x * 1.1, y * 1.1]), scale: [0.3, 1.4] }));
  },
};
