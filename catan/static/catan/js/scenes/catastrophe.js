// A catastrophe in three acts: the threat, the second roll with the hexes that it picks, and the damage.

import { html, svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { chip, dice, icon, sprite } from "../art.js";
import { spread } from "../cards.js";
import { CHIP_PLACE } from "../map/land.js";
import { pieceArt } from "../map/pieces.js";
import { damageSentences, pickSentences, threatSentence } from "../text/catastrophes.js";
import { CATASTROPHES } from "../text/names.js";
import { rich } from "../text/rich.js";
import { STRIKE, STRIKES } from "./strikes.js";

/** @import {GameEvent} from "../types.js" */
/** @import {Scene} from "./scenes.js" */
/** @import {Stage} from "./stage.js" */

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
