// Counts a seat's clock down between the server's messages.

import { _, ngettext } from "../i18n.js";

/** @import { Clock } from "./contract.js" */

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= 48 * 3600) return ngettext("%(count)s day", "%(count)s days", Math.floor(whole / 86400));
  if (whole >= 2 * 3600) return _("%(hours)s h", { hours: Math.floor(whole / 3600) });
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

/**
 * @param {Clock} clock
 * @param {number} elapsed Seconds since the clock was sent.
 * @returns {{allowance: number, reserve: number, remaining: number} | null} Null without a time limit.
 */
export function readClock(clock, elapsed) {
  if (!clock.running || clock.remaining === null) {
    if (clock.allowance === null) return null;
    return { allowance: clock.allowance, reserve: clock.reserve ?? 0, remaining: Infinity };
  }
  const remaining = Math.max(0, clock.remaining - elapsed);
  const allowance = Math.max(0, (clock.allowance ?? clock.remaining) - elapsed);
  // The difference can come out a hair too high, which would show as a whole second more.
  return { allowance, reserve: Math.min(remaining - allowance, clock.reserve ?? Infinity), remaining };
}
