// Stages a catastrophe by what it costs. A harmless one gets a line, one that only changes empty land also gets its
// effect on the hex, and one that costs a player something gets a banner and a report.

import { html, svg } from "../../../frontend/js/dom.js";
import { chip, dice, icon, sprite } from "../art.js";
import { spread } from "../cards.js";
import { CHIP_PLACE } from "../map/land.js";
import { pieceArt } from "../map/pieces.js";
import { affectedBy, strikesIn } from "../notices/own-losses.js";
import { catastropheSentences, changesAnything, isHarmless, landSentences, threatSentence } from "../text/catastrophes.js";
import { CATASTROPHES } from "../text/names.js";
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

/** @param {Animator} animator @param {string} catastrophe @param {string[]} sentences */
function showLine({ status }, catastrophe, sentences) {
  status.line = { catastrophe, sentence: sentences.join(" ") };
  status.draw();
}

/** @type {Record<string, EventAnimation>} */
export const CATASTROPHE_ANIMATIONS = {
  async catastrophe(animator, roll, _commit, events) {
    const { host } = animator.state;
    const [strike] = strikesIn(events);
    if (isHarmless(roll) || !changesAnything(strike.damage)) {
      for (const { hex } of roll.hexes) animator.light(hex, "spared", 900);
      return showLine(animator, roll.catastrophe, catastropheSentences(roll));
    }
    if (!affectedBy(strike).length) return showLine(animator, roll.catastrophe, landSentences(strike.damage));
    host.sound("rumble");
    if (animator.pace) {
      animator.map.camera.zoomBy(0);
      host.prompt(threatSentence(roll.catastrophe));
    }
    const { name } = CATASTROPHES[roll.catastrophe];
    const banner = html("div", {}, icon(roll.catastrophe, "ct-emblem"), html("b", {}, name), dice(roll.dice));
    await showBanner(animator, banner, 1500);
    animator.report.show({ roll });
    for (const picked of roll.hexes) {
      animator.light(picked.hex, picked.struck ? "struck" : "spared", 1400);
      const sign = sprite(picked.struck ? roll.catastrophe : "tick", {
        transform: "translate(0 -38) scale(.75)",
        color: "#fff",
      });
      animator.effect(picked.hex, sign, { scale: [0, 1.1, 1, 1], opacity: [0, 1, 1, 1, 0] }, 1200);
    }
    await animator.wait(1000);
  },

  async damage(animator, damage, commit, events) {
    if (!changesAnything(damage)) return;
    const { host, seat } = animator.state;
    const [strike] = strikesIn(events);
    const affected = affectedBy(strike);
    host.sound("rumble");
    for (const { hex } of damage.hexes) HEX_EFFECTS[damage.catastrophe](animator, hex);
    await animator.wait(EFFECT_MS - 200);
    commit();
    showLosses(animator, damage);
    if (!affected.length) return;
    if (seat !== null && affected.includes(seat)) host.sound("loss");
    animator.report.show(strike);
    await animator.wait(1400);
  },
};
