// Shows and explains strikes. A player gets a strike each time that they run out of time.

import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { visitor } from "../../page.js";
import { toast } from "../../toast.js";
import { isNoShow, seatName } from "../labels.js";
import { canReturn, returnButton } from "../table-bar.js";
import { backToTournament } from "../tournament.js";

/** @import { Clock, Match } from "../contract.js" */

/** @param {Clock} clock */
function strikeSummary({ strikes, timeouts }) {
  return _("Strikes: %(strikes)s in a row, %(timeouts)s in all.", { strikes, timeouts });
}

/** @param {Match} match */
function penalty(match) {
  const isAlone = match.seats.filter((seat) => seat.kind !== "house").length === 1;
  if (match.seats.length > 2 && !isAlone && match.allows?.includes("return"))
    return _("After three in a row, or five in all, a bot takes the seat until the player takes it back.");
  return match.seats.length > 2 && !isAlone
    ? _("After three in a row, or five in all, a bot takes the seat and the player is placed last.")
    : _("Three in a row, or five in all, lose the match.");
}

/**
 * @param {Match} match
 * @returns {string | null} Null without a clock.
 */
export function strikeRule(match) {
  if (match.clock.move === null) return null;
  return `${_("Running out of time is a strike, and the site then finishes the turn with harmless moves.")} ${penalty(match)}`;
}

export class StrikeMarks {
  element = html("button", { class: "seat-strikes", hidden: true });

  /**
   * @param {Match} match
   * @param {number} seat
   */
  draw(match, seat) {
    const clock = match.clocks[seat];
    this.element.hidden = !(match.status === "running" && !match.seats[seat].left && clock?.timeouts);
    if (this.element.hidden) return;
    this.element.title = this.element.ariaLabel = strikeSummary(clock);
    this.element.classList.toggle("in-a-row", clock.strikes > 0);
    this.element.replaceChildren(icon("close"), `${clock.timeouts}`);
    this.element.onclick = () =>
      openDialog(seatName(match, seat), [html("p", {}, strikeSummary(clock)), html("p", {}, strikeRule(match))]);
  }
}

/**
 * @param {Match} before
 * @param {Match} match
 * @param {(sentence: string) => void} note Adds a line to the log.
 */
export function reportTimeouts(before, match, note) {
  if (match.status !== "running") return;
  match.clocks.forEach((clock, seat) => {
    if (clock.timeouts <= before.clocks[seat].timeouts || match.seats[seat].left) return;
    const standing = `${strikeSummary(clock)} ${penalty(match)}`;
    note(`${seatName(match, seat)} · ${standing}`);
    if (seat === match.seat)
      toast(`${_("You ran out of time, so the site moved for you.")} ${standing}`, { tone: "error", seconds: 10 });
  });
}

/**
 * Tells a player that a bot has taken their seat, even if they open the page only later.
 * @param {Match | null} before
 * @param {Match} match
 */
export function reportLostSeat(before, match) {
  const seat = match.seats.findIndex(({ name, left }) => name === visitor()?.name && left === "timeout");
  if (seat < 0 || match.status !== "running" || before?.seats[seat].left) return;
  const back = canReturn(match) && returnButton(match);
  const usedUp = !back && match.allows?.includes("return");
  const rule = usedUp ? _("You have lost it too often to take it back.") : penalty(match);
  const reason = isNoShow(match.seats[seat])
    ? _("You made no first move in time, so the others play on without you.")
    : `${strikeSummary(match.clocks[seat])} ${rule}`;
  const exit = backToTournament() ?? html("a", { class: "button", href: "/" }, _("Back to the hall"));
  const dialog = openDialog(_("A bot has taken your seat"), [
    html("p", {}, reason),
    html("div", { class: "actions" }, exit, back),
  ]);
  if (!back) return;
  back.classList.remove("small");
  back.addEventListener("click", () => dialog.close());
}
