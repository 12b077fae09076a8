// What a player can do beside moving: ask for a hint, give up, look at the commitment.

import { api } from "../api.js";
import { confirmed, openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { attempt, toast } from "../toast.js";
import { onTool, tools } from "./tools.js";

/** @import { Match } from "./contract.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
async function showHint(table) {
  const asked = table.shown;
  if (!asked?.legal.length || asked.seat === null) return toast(_("Hints are for when it is your turn."));
  const { move } = await api("POST", `matches/${asked.id}/hint/`);
  if (table.shown?.version !== asked.version) return null;
  return toast(_("Hint: %(move)s", { move: table.board?.showMove(move, asked.seat) ?? move }), { seconds: 7 });
}

/** @param {Match} match */
function goesOn(match) {
  const others = match.seats.filter((seat, number) => number !== match.seat && !seat.left);
  return others.length > 1 && others.some((seat) => seat.kind !== "house");
}

/** @param {Match} match */
function wouldAbort(match) {
  const counts = (/** @type {number} */ seat) =>
    goesOn(match) ? seat === match.seat : match.seats[seat].kind !== "house";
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
  // The site refuses this if the match has come to count while the question was open.
  if (await confirmed(_("Abort the match?"), consequence, _("Abort"))) await api("POST", `matches/${match.id}/abort/`);
}

/** @param {Match} match */
async function resign(match) {
  const loss = match.seats.length > 2 ? _("You will be placed last.") : _("You will lose this match.");
  const cost = match.ladder && goesOn(match) && _("Leaving a rated match to a bot earns a warning, then time-outs.");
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
 * @param {Table} table
 * @param {() => Match | null} latest
 */
export function connectOptions(table, latest) {
  const withMatch = (/** @type {(match: Match) => unknown} */ work) =>
    attempt(async () => {
      const match = latest();
      if (match) await work(match);
    });
  onTool(
    "hint",
    attempt(() => showHint(table)),
  );
  onTool(
    "resign",
    withMatch((match) => (wouldAbort(match) ? abort(match) : resign(match))),
  );
  onTool("commitment", withMatch(showCommitment));
}

/** @param {Match} match */
export function offerOptions(match) {
  const playing = match.status === "running" && match.seat !== null;
  for (const tool of tools("hint")) tool.hidden = !(playing && match.hints);
  for (const tool of tools("resign")) {
    tool.hidden = !playing;
    tool.querySelector("span")?.replaceChildren(wouldAbort(match) ? _("Abort") : _("Resign"));
  }
  for (const tool of tools("watching")) tool.hidden = match.status !== "running" || playing;
}
