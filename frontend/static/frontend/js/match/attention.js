// Calls the player when the match needs them. It goes by the newest state, as the clock does.

import { flagTitle, notify } from "../alerts.js";
import { _ } from "../i18n.js";
import { sound } from "../sound.js";
import { readClock } from "./clocks.js";
import { announce } from "./log.js";
import { verdict } from "./names.js";
import { LOW_SECONDS } from "./seats.js";

/** @import { Match } from "./contract.js" */

let warned = false;

/**
 * @param {Match | null} before
 * @param {Match} match
 */
export function callPlayer(before, match) {
  const mine = match.legal.length > 0;
  flagTitle(mine ? _("Your turn") : null);
  if (!before || match.seat === null || before.revision === match.revision) return;
  if (before.status === "open" && match.status === "running") {
    sound("call");
    notify(_("Your match has begun."), location.pathname);
  } else if (before.status === "running" && match.status !== "running") {
    notify(verdict(match), location.pathname);
  } else if (mine && !before.legal.length) {
    sound("turn");
    notify(_("It is your turn."), location.pathname);
  }
}

/**
 * @param {Match} match
 * @param {number} elapsed Seconds since it arrived.
 */
export function warnOfTime(match, elapsed) {
  const clock = match.seat === null ? null : match.clocks[match.seat];
  const low = Boolean(clock && (readClock(clock, elapsed)?.remaining ?? Infinity) <= LOW_SECONDS);
  if (low && !warned) {
    sound("hurry");
    announce(_("Your time is nearly up."));
  }
  warned = low;
}
