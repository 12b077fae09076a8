// Alerts the player to their turn and to low time. It uses the newest state, which the board may not show yet.

import { _ } from "../i18n.js";
import { setTitleAlert, notify } from "../site/browser-alerts.js";
import { sound } from "../sound.js";
import { readClock } from "./clocks.js";
import { resultTitle } from "./ending.js";
import { announce } from "./sidebar/log.js";
import { LOW_SECONDS } from "./sidebar/seats.js";

/** @import { Match } from "./contract.js" */

let warned = false;

/** @param {Match} match */
export function isAsked(match) {
  return match.legal.length > 0 && !match.order_pending;
}

/**
 * @param {Match | null} before
 * @param {Match} match
 */
export function alertOnChange(before, match) {
  const mine = isAsked(match);
  setTitleAlert(mine ? _("Your turn") : null);
  if (!before || match.seat === null || before.revision === match.revision) return;
  if (before.status === "open" && match.status === "running") {
    sound("call");
    notify(_("Your match has begun."), location.pathname);
  } else if (before.status === "running" && match.status !== "running") {
    notify(resultTitle(match), location.pathname);
  } else if (mine && !isAsked(before)) {
    sound("turn");
    notify(_("It is your turn."), location.pathname);
  }
}

/**
 * @param {Match} match
 * @param {number} elapsed Seconds since it arrived.
 */
export function warnIfTimeIsLow(match, elapsed) {
  const clock = match.seat === null ? null : match.clocks[match.seat];
  const low = Boolean(clock && (readClock(clock, elapsed)?.remaining ?? Infinity) <= LOW_SECONDS);
  if (low && !warned) {
    sound("hurry");
    announce(_("Your time is nearly up."));
  }
  warned = low;
}
