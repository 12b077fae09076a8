// The replay's buttons that verify the record's dice and draws, and that show its statistics.

import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { commitmentSeen } from "../match/commitments.js";
import { byId } from "../page.js";
import { attempt, toast } from "../toast.js";

/** @import { ReplayPlayer } from "./replay-player.js" */

/**
 * @param {{fair: boolean, detail: string, moves: number, outcomes: number, commitment: string}} result
 * @param {string | undefined} seen The commitment that this browser was shown during the match.
 */
function findings({ fair, detail, moves, outcomes, commitment }, seen) {
  const broken = fair && seen && seen !== commitment;
  if (!fair || broken) {
    const cause = broken ? _("The fingerprint is not the one that this browser was shown during the match.") : detail;
    return [html("p", { class: "message error" }, html("strong", {}, _("The check failed.")), " ", cause)];
  }
  return [
    html("p", { class: "message success" }, html("strong", {}, _("The chance was fair.")), " ", detail),
    html(
      "p",
      { class: "soft" },
      _("Moves checked: %(moves)s. Outcomes drawn again: %(outcomes)s.", { moves, outcomes }),
    ),
    html(
      "p",
      { class: "soft" },
      seen ? _("This browser was shown the same fingerprint during the match:") : _("The secret's fingerprint:"),
    ),
    html("code", { class: "fingerprint" }, commitment),
  ];
}

/**
 * @param {ReplayPlayer} replay
 * @param {() => Promise<any>} verify
 */
export function connectRecord(replay, verify) {
  const { board, match } = replay;
  const check = async () => byId("verdict").replaceChildren(...findings(await verify(), commitmentSeen(match.id)));
  byId("check").addEventListener("click", attempt(check));

  const statistics = async () => {
    if (replay.parts.complete <= replay.last) toast(_("The rest of the replay is still loading…"));
    const frames = await replay.parts.upTo(replay.last);
    const sheet = match.places && board.summary(replay.matchAt(replay.last));
    openDialog(
      _("Statistics"),
      [html("div", { class: "stack" }, sheet, await board.statistics?.(frames))],
      "statistics",
    );
  };
  byId("statistics").addEventListener("click", attempt(statistics));
  byId("statistics").hidden = !board.statistics && !match.places;
}
