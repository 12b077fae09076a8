// Animates the three steps of a catastrophe: the threat, the second roll that picks the hexes, and the damage.

import { html, svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { chip, dice, icon, sprite } from "../art.js";
import { spread } from "../cards.js";
import { CHIP_PLACE } from "../map/land.js";
import { pieceArt } from "../map/pieces.js";
import { damageSentences, pickSentences, threatSentence } from "../text/catastrophes.js";
import { CATASTROPHES } from "../text/names.js";
import { rich } from "../text/rich.js";
import { EFFECT_MS, HEX_EFFECTS } from "./hex-effects.js";

/** @import { GameEvent } from "../types.js" */
/** @import { Animator } from "./animator.js" */
/** @import { EventAnimation } from "./events.js" */

/**
 * Shows a large banner over the middle of the map.
 * @param {Animator} animator
 * @param {Element} content
 * @param {number} time
 */
export function showBanner(animator, content, time, spin = "0deg") {
  const { left, top, width, height } = animator.map.frame.getBoundingClientRect();
  const element = html(
    "div",
    { class: "ct-banner", style: { left: `${left + width / 2}px`, top: `${top + height / 2}px` } },
    content,
  );
  const frames = {
    scale: [0.3, 1.08, 1, 1, 0.9],
    rotate: [spin, "0deg", "0deg", "0deg", "0deg"],
    opacity: [0, 1, 1, 1, 0],
  };
  animator.flash(element, { ...frames, offset: [0, 0.3, 0.42, 0.95, 1] }, time);
  return animator.wait(time * 0.9);
}

/** @param {Animator} animator @param {string} catastrophe */
export function showThreat(animator, catastrophe) {
  const lines = [CATASTROPHES[catastrophe].effect, _("Everybody collects first. Then a second roll picks the hexes.")];
  animator.report.picked = [];
  animator.report.show(
    catastrophe,
    "threat",
    lines.map((line) => rich(line, animator.state.host)),
  );
}

/**
 * Animates copies of the lost pieces drifting away, since the view no longer contains them.
 * @param {Animator} animator
 * @param {GameEvent} event
 */
function showLosses(animator, { hexes, losses }) {
  const away = { opacity: [1, 1, 0], translate: ["0 0", "0 -25px", "0 -60px"], scale: [1, 1.3, 0.8] };
  for (const { hex, before, after } of hexes) {
    if (after && !after.chip) animator.effect(hex, svg("g", { transform: CHIP_PLACE }, chip(before.chip)), away, 1100);
  }
  for (const { seat, roads, settlements, cities, downgraded, markers, saved, cards } of losses) {
    const lost = { road: roads, settlement: settlements, city: [...cities, ...downgraded], vaccination: markers };
    for (const [kind, places] of Object.entries(lost))
      for (const place of places) animator.effect(place, pieceArt(kind, seat), away, 1100);
    for (const place of saved)
      animator.effect(place, sprite("vaccinate"), { scale: [0.4, 1.2, 1.2], opacity: [1, 1, 0] }, 1100);
    void animator.fly(spread(cards).map((name) => ({ name, from: seat, to: hexes[0].hex })));
  }
}

/** @type {Record<string, EventAnimation>} */
export const CATASTROPHE_ANIMATIONS = {
  async threat(animator, { catastrophe }) {
    animator.state.host.sound("rumble");
    showThreat(animator, catastrophe);
    if (animator.pace) animator.state.host.prompt(threatSentence(catastrophe));
    await showBanner(
      animator,
      html("div", {}, icon(catastrophe, "ct-emblem"), html("b", {}, CATASTROPHES[catastrophe].name)),
      1500,
    );
  },

  async catastrophe(animator, event) {
    const { host } = animator.state;
    if (animator.pace) animator.map.camera.zoomBy(0);
    host.sound("dice");
    await showBanner(animator, html("div", {}, dice(event.dice), html("b", {}, _("Second roll"))), 1200, "-200deg");
    const struck = event.hexes.some((/** @type {GameEvent} */ picked) => picked.struck);
    animator.report.picked = event.hexes.map((/** @type {GameEvent} */ picked) => picked.hex);
    animator.report.show(
      event.catastrophe,
      struck ? "picked" : "spared",
      pickSentences(event).map((line) => rich(line, host)),
    );
    for (const picked of event.hexes) {
      animator.light(picked.hex, picked.struck ? "struck" : "spared", 1700);
      const sign = sprite(picked.struck ? event.catastrophe : "tick", {
        transform: "translate(0 -38) scale(.75)",
        color: "#fff",
      });
      animator.effect(picked.hex, sign, { scale: [0, 1.1, 1, 1], opacity: [0, 1, 1, 1, 0] }, 1500);
    }
    await animator.wait(event.hexes.length ? 1300 : 700);
  },

  async damage(animator, event, commit) {
    const { host, seat } = animator.state;
    host.sound("rumble");
    for (const { hex } of event.hexes) HEX_EFFECTS[event.catastrophe](animator, hex);
    await animator.wait(EFFECT_MS - 200);
    commit();
    showLosses(animator, event);
    if (event.losses.some((/** @type {GameEvent} */ loss) => loss.seat === seat)) host.sound("loss");
    const picks = [...animator.report.element.querySelectorAll("p > span")];
    animator.report.show(event.catastrophe, "damage", [
      ...picks.map((line) => line.cloneNode(true)),
      ...damageSentences(event).map((line) => html("strong", {}, rich(line, host))),
    ]);
    await animator.wait(1400);
  },
};
