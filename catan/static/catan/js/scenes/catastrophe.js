// A catastrophe in three acts: the threat, the second roll with the hexes that it picks, and the damage.

import { html, svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { chip, dice, icon, sprite } from "../art.js";
import { spread } from "../cards.js";
import { hexagon } from "../geometry.js";
import { CHIP_PLACE } from "../map/land.js";
import { pieceArt } from "../map/pieces.js";
import { damageSentences, pickSentences, threatSentence } from "../text/catastrophes.js";
import { CATASTROPHES } from "../text/names.js";
import { rich } from "../text/rich.js";

/** @import {GameEvent} from "../types.js" */
/** @import {Scene} from "./scenes.js" */
/** @import {Stage} from "./stage.js" */

const STRIKE = 1500;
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
const STRIKES = {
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

/** Shows something large over the middle of the board. @param {Stage} stage @param {Element} content @param {number} time */
export function herald(stage, content, time, spin = "0deg") {
  const { left, top, width, height } = stage.map.frame.getBoundingClientRect();
  const element = html(
    "div",
    { class: "ct-herald", style: { left: `${left + width / 2}px`, top: `${top + height / 2}px` } },
    content,
  );
  const frames = {
    scale: [0.3, 1.08, 1, 1, 0.9],
    rotate: [spin, "0deg", "0deg", "0deg", "0deg"],
    opacity: [0, 1, 1, 1, 0],
  };
  stage.flash(element, { ...frames, offset: [0, 0.3, 0.42, 0.95, 1] }, time);
  return stage.wait(time * 0.9);
}

/** @param {Stage} stage @param {string} catastrophe */
export function announce(stage, catastrophe) {
  const lines = [CATASTROPHES[catastrophe].effect, _("Everybody collects first. Then a second roll picks the hexes.")];
  stage.report.picked = [];
  stage.report.show(
    catastrophe,
    "threat",
    lines.map((line) => rich(line, stage.table.host)),
  );
}

/** The lost pieces drift away; the view no longer has them. @param {Stage} stage @param {GameEvent} event */
function showLosses(stage, { hexes, losses }) {
  const away = { opacity: [1, 1, 0], translate: ["0 0", "0 -25px", "0 -60px"], scale: [1, 1.3, 0.8] };
  for (const { hex, before, after } of hexes) {
    if (after && !after.chip) stage.effect(hex, svg("g", { transform: CHIP_PLACE }, chip(before.chip)), away, 1100);
  }
  for (const { seat, roads, settlements, cities, downgraded, markers, saved, cards } of losses) {
    const lost = { road: roads, settlement: settlements, city: [...cities, ...downgraded], vaccination: markers };
    for (const [kind, places] of Object.entries(lost))
      for (const place of places) stage.effect(place, pieceArt(kind, seat), away, 1100);
    for (const place of saved)
      stage.effect(place, sprite("vaccinate"), { scale: [0.4, 1.2, 1.2], opacity: [1, 1, 0] }, 1100);
    void stage.fly(spread(cards).map((name) => ({ name, from: seat, to: hexes[0].hex })));
  }
}

/** @type {Record<string, Scene>} */
export const CATASTROPHE_SCENES = {
  async threat(stage, { catastrophe }) {
    stage.table.host.sound("rumble");
    announce(stage, catastrophe);
    if (stage.pace) stage.table.host.prompt(threatSentence(catastrophe));
    await herald(
      stage,
      html("div", {}, icon(catastrophe, "ct-emblem"), html("b", {}, CATASTROPHES[catastrophe].name)),
      1500,
    );
  },

  async catastrophe(stage, event) {
    const { host } = stage.table;
    if (stage.pace) stage.map.camera.zoomBy(0);
    host.sound("dice");
    await herald(stage, html("div", {}, dice(event.dice), html("b", {}, _("Second roll"))), 1200, "-200deg");
    const struck = event.hexes.some((/** @type {GameEvent} */ picked) => picked.struck);
    stage.report.picked = event.hexes.map((/** @type {GameEvent} */ picked) => picked.hex);
    stage.report.show(
      event.catastrophe,
      struck ? "picked" : "spared",
      pickSentences(event).map((line) => rich(line, host)),
    );
    for (const picked of event.hexes) {
      stage.light(picked.hex, picked.struck ? "struck" : "spared", 1700);
      const sign = sprite(picked.struck ? event.catastrophe : "tick", {
        transform: "translate(0 -38) scale(.75)",
        color: "#fff",
      });
      stage.effect(picked.hex, sign, { scale: [0, 1.1, 1, 1], opacity: [0, 1, 1, 1, 0] }, 1500);
    }
    await stage.wait(event.hexes.length ? 1300 : 700);
  },

  async damage(stage, event, commit) {
    const { host, seat } = stage.table;
    host.sound("rumble");
    for (const { hex } of event.hexes) STRIKES[event.catastrophe](stage, hex);
    await stage.wait(STRIKE - 200);
    commit();
    showLosses(stage, event);
    if (event.losses.some((/** @type {GameEvent} */ loss) => loss.seat === seat)) host.sound("loss");
    const picks = [...stage.report.element.querySelectorAll("p > span")];
    stage.report.show(event.catastrophe, "damage", [
      ...picks.map((line) => line.cloneNode(true)),
      ...damageSentences(event).map((line) => html("strong", {}, rich(line, host))),
    ]);
    await stage.wait(1400);
  },
};
