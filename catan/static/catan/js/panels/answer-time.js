// The countdown in a panel's heading.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { duration } from "../../../frontend/js/match/clocks.js";

/** @import { Host } from "../types.js" */

const TICK_MS = 250;
const URGENT_SECONDS = 5;
let timer = 0;

/** @param {Element} element @param {number} seconds */
function show(element, seconds) {
  if (element.textContent !== duration(seconds)) element.textContent = duration(seconds);
  element.classList.toggle("ct-urgent", seconds <= URGENT_SECONDS);
}

/**
 * Updates only the countdown, since redrawing the whole board several times a second would be wasteful.
 * @param {Host} host
 */
function tick(host) {
  const element = document.querySelector(".ct-answer-time");
  const seconds = host.timeLeft();
  if (element && seconds !== null) show(element, seconds);
  timer = element ? window.setTimeout(tick, TICK_MS, host) : 0;
}

/**
 * Draws the time left for the viewer's answer, or nothing if it is not timed.
 * @param {Host} host
 */
export function answerTime(host) {
  const seconds = host.timeLeft();
  if (seconds === null) return null;
  const label = _("Time to answer");
  const element = html("span", { class: "ct-answer-time", role: "timer", "aria-label": label, title: label });
  show(element, seconds);
  timer ||= window.setTimeout(tick, TICK_MS, host);
  return element;
}
