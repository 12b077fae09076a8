// The visual effect of each catastrophe on a hex that it hits.

import { svg } from "../../../frontend/js/dom.js";
import { sprite } from "../art.js";
import { hexagon } from "../geometry.js";

/** @import { Animator } from "./animator.js" */

/** The length of an effect, in milliseconds. */
export const EFFECT_MS = 1500;
const SHAKE = { translate: [0, -7, 7, -9, 9, -7, 7, -9, 9, -4, 4, 0].map((x) => `${x}px ${-x / 3}px`) };

/** @param {Animator} animator @param {string} hex @param {string} fill */
function wash(animator, hex, fill, opacity = [0, 0.7, 0.7, 0]) {
  animator.effect(hex, svg("polygon", { points: hexagon(96), fill }), { opacity }, EFFECT_MS + 500);
}

/**
 * Scatters twelve particles from the centre of a hex.
 * @param {Animator} animator
 * @param {string} hex
 * @param {(index: number) => Element} art
 * @param {(x: number, y: number) => PropertyIndexedKeyframes} path
 */
function scatter(animator, hex, art, path) {
  for (let index = 0; index < 12; index += 1) {
    const [angle, reach] = [index * 2.4, 45 + ((index * 17) % 50)];
    const frames = { opacity: [0, 1, 1, 0], ...path(reach * Math.cos(angle), reach * Math.sin(angle)) };
    animator.effect(hex, art(index), frames, 1000, index * 60);
  }
}

/** @param {...number[]} points */
const through = (...points) => ({ translate: points.map(([x, y]) => `${x}px ${y}px`) });

/** @type {Record<string, (animator: Animator, hex: string) => void>} */
export const HEX_EFFECTS = {
  flood(animator, hex) {
    wash(animator, hex, "#2f8fb8", [0, 0.5, 0.9, 1, 0]);
    scatter(
      animator,
      hex,
      () => sprite("ripple", { stroke: "#fff", transform: "scale(1.6)" }),
      (x, y) => through([x - 30, y + 20], [x + 20, y - 10]),
    );
  },
  drought(animator, hex) {
    wash(animator, hex, "#ffb43a");
    animator.effect(hex, sprite("parched"), { opacity: [0, 0.4, 1, 1] }, EFFECT_MS);
    animator.effect(
      hex,
      sprite("glint", { transform: "translate(0 -30) scale(8)" }),
      { opacity: [0, 1, 1, 0] },
      EFFECT_MS,
    );
  },
  earthquake(animator, hex) {
    animator.move(animator.map.frame, SHAKE, EFFECT_MS);
    const crack = svg("path", { d: "M-10-92 8-52-14-22 12 8-8 44 6 92 8 46 30 6 2-22 20-54z", fill: "#1e120a" });
    animator.effect(hex, crack, { scale: ["1 0", "1 1", "1.3 1", "0 1"] }, EFFECT_MS + 500);
    scatter(
      animator,
      hex,
      () => sprite("stone"),
      (x, y) => through([x / 3, y], [x * 0.7, y - 30], [x, y + 10]),
    );
  },
  volcano(animator, hex) {
    wash(animator, hex, "#e2400e");
    animator.move(animator.tile(hex), SHAKE, EFFECT_MS);
    animator.effect(
      hex,
      sprite("eruption"),
      { scale: ["1 0.1", "1 1", "1.05 1.1", "1 1"], opacity: [0, 1, 1, 1, 1, 0] },
      EFFECT_MS + 700,
    );
    const ember = (/** @type {number} */ index) =>
      svg("circle", { r: 7 + (index % 3) * 4, fill: index % 2 ? "#ffd23f" : "#ff6a1f" });
    scatter(animator, hex, ember, (x, y) => through([0, -50], [x * 0.6, -150 + y / 2], [x * 1.2, y]));
  },
  tornado(animator, hex) {
    wash(animator, hex, "#31474b");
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
    animator.effect(hex, svg("g", {}, rings.reverse()), { ...round, opacity: [0, 1, 1, 1, 1, 0] }, EFFECT_MS + 300);
    scatter(
      animator,
      hex,
      () => svg("rect", { width: 22, height: 6, fill: "#c8904a" }),
      (x, y) => ({ ...through([x, y], [-y, x - 30], [-x, -y - 70]), rotate: ["0deg", "540deg"] }),
    );
  },
  epidemic(animator, hex) {
    wash(animator, hex, "#5d7d1e");
    const cloud = () => svg("circle", { r: 26, fill: "#b9dc58", opacity: 0.6 });
    scatter(animator, hex, cloud, (x, y) => ({ ...through([x / 3, y / 3], [x * 1.1, y * 1.1]), scale: [0.3, 1.4] }));
  },
};
