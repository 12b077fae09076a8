// The player's actions other than moves: asking for a hint or a pause, resigning or aborting, and viewing the commitment.

import { api } from "../../api.js";
import { confirmed, openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { attempt } from "../../toast.js";
import { onToolbarClick, toolbarButtons } from "./buttons.js";
import { showHint } from "./hint.js";

/** @import { Match } from "../contract.js" */
/** @import { LiveMatch } from "../live-match.js" */

/** @param {Match} match */
function continuesWithoutMe(match) {
  const others = match.seats.filter((seat, number) => number !== match.seat && !seat.left);
  return others.length > 1 && others.some((seat) => seat.kind !== "house");
}

/** @param {Match} match */
function wouldAbort(match) {
  if (match.no_show === "forfeit") return false;
  const counts = (/** @type {number} */ seat) =>
    continuesWithoutMe(match) ? seat === match.seat : match.seats[seat].kind !== "house";
  return match.clocks.some((clock, seat) => counts(seat) && clock.moved === false);
}

/** @param {Match} match */
async function abort(match) {
  const cost =
    match.ladder &&
    _(
      "But aborting a rated match can earn a warning, then time-outs. If somebody else makes no first move, it is aborted by itself, at no cost to you.",
    );
  const consequence = [_("Not everybody has moved yet, so it will not count."), cost].filter(Boolean).join(" ");
  // The server refuses the abort if the last first move was made while the dialog was open.
  if (await confirmed(_("Abort the match?"), consequence, _("Abort"))) await api("POST", `matches/${match.id}/abort/`);
}

/** @param {Match} match */
async function resign(match) {
  const loss = match.seats.length > 2 ? _("You will be placed last.") : _("You will lose this match.");
  const cost =
    match.ladder && continuesWithoutMe(match) && _("Leaving a rated match to a bot earns a warning, then time-outs.");
  const consequence = [loss, cost].filter(Boolean).join(" ");
  if (await confirmed(_("Resign?"), consequence, _("Resign"))) await api("POST", `matches/${match.id}/resign/`);
}

/** @param {Match} match */
function showCommitment(match) {
  openDialog(_("Chance that you can check"), [
    html(
      "p",
      {},
      _(
        "Every card and die in this match comes from a secret that was fixed before it began, mixed with a random number from each player's browser. This is the secret's SHA-256 fingerprint:",
      ),
    ),
    html("code", { class: "fingerprint" }, match.commitment),
    html(
      "p",
      {},
      _(
        "The secret is revealed when the match ends. “Check this game” in the replay then works out every outcome again.",
      ),
    ),
  ]);
}

/**
 * @param {LiveMatch} liveMatch
 * @param {() => Match | null} latest
 */
export function connectPlayerActions(liveMatch, latest) {
  const withMatch = (/** @type {(match: Match) => unknown} */ work) =>
    attempt(async () => {
      const match = latest();
      if (match) await work(match);
    });
  onToolbarClick(
    "hint",
    attempt(() => showHint(liveMatch)),
  );
  onToolbarClick(
    "resign",
    withMatch((match) => (wouldAbort(match) ? abort(match) : resign(match))),
  );
  onToolbarClick(
    "pause",
    withMatch((match) => api("POST", `matches/${match.id}/pause/`)),
  );
  onToolbarClick("commitment", withMatch(showCommitment));
}

/** @param {Match} match */
export function updatePlayerActions(match) {
  const playing = match.status === "running" && match.seat !== null;
  for (const tool of toolbarButtons("hint")) tool.hidden = !(playing && match.hints);
  for (const tool of toolbarButtons("pause")) {
    tool.hidden = !(playing && match.allows?.includes("pause") && !match.paused);
    const isAlone = match.seats.filter((seat) => !seat.level).length === 1;
    tool.querySelector("span")?.replaceChildren(isAlone ? _("Pause") : _("Ask for a pause"));
  }
  for (const tool of toolbarButtons("resign")) {
    tool.hidden = !playing;
    tool.querySelector("span")?.replaceChildren(wouldAbort(match) ? _("Abort") : _("Resign"));
  }
  for (const tool of toolbarButtons("watching")) tool.hidden = match.status !== "running" || playing;
}
