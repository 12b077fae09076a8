// The organiser's buttons.

import { confirmed } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { _, listOf, ngettext } from "../../../frontend/js/i18n.js";
import { icon } from "../../../frontend/js/icons.js";
import { byId } from "../../../frontend/js/page.js";
import { patch } from "../../../frontend/js/patch.js";
import { attempt } from "../../../frontend/js/toast.js";
import { hasEnded } from "../labels.js";
import { askForAnnouncement, askForCancellation, askForChanges } from "./organiser-forms.js";

/** @import { LiveTournament } from "../live-tournament.js" */

const COUNTDOWN_SECONDS = 10;
const NAMES_SHOWN = 10;

/** @param {LiveTournament} live */
function whoIsAway({ data: { standings, online, break_seconds } }) {
  const away = standings.filter(({ name, state }) => break_seconds && state === "playing" && !online.includes(name));
  const names = listOf(away.slice(0, NAMES_SHOWN).map(({ name }) => name)) + (away.length > NAMES_SHOWN ? " …" : "");
  return away.length > 0 && _("Not online: %(names)s. Whoever does not come forfeits the round.", { names });
}

/** @param {LiveTournament} live */
async function shortenBreak(live) {
  const sentences = [_("The next round then begins in ten seconds."), whoIsAway(live)].filter(Boolean).join(" ");
  if (await confirmed(_("Shorten the break?"), sentences, _("Shorten the break"))) await live.act("shorten-break/");
}

/** @param {LiveTournament} live */
async function start(live) {
  const { players, min_players } = live.data;
  const sentences = [
    ngettext("%(count)s player has entered.", "%(count)s players have entered.", players),
    whoIsAway(live),
    _("Others can still enter between rounds."),
  ];
  // With too few players there is nothing to confirm, and the site's answer says why.
  if (players < min_players || (await confirmed(_("Start the tournament?"), sentences.filter(Boolean).join(" "), _("Start"))))
    await live.act("start/");
}

/** @param {LiveTournament} live */
export function showOrganiserBar(live) {
  /**
   * @param {string} symbol
   * @param {string} label
   * @param {() => unknown} work
   */
  const button = (symbol, label, work, kind = "") =>
    html("button", { class: `button ${kind}`, "data-key": label, onclick: attempt(async () => work()) }, icon(symbol), label);

  live.watch((tournament) => {
    const { status, paused, you, next_round_in, short_of_players } = tournament;
    const [isRunning, goesOn] = [status === "running", !hasEnded(tournament)];
    const hasMoreRounds = tournament.rounds.length < tournament.planned_rounds + Number(tournament.final);
    const isInBreak = (next_round_in ?? 0) > COUNTDOWN_SECONDS && !short_of_players;
    byId("organiser").hidden = !you.organiser || status === "cancelled";
    patch(byId("organiser"), [
      html("strong", {}, _("You organise")),
      status === "open" && button("play", _("Start"), () => start(live), "primary"),
      paused && button("play", _("End the pause"), () => live.act("resume/"), "primary"),
      button("bell", _("Announce"), () => askForAnnouncement(live)),
      button("settings", _("Edit"), () => askForChanges(live)),
      isRunning && !paused && hasMoreRounds && button("pause", _("Hold the next round"), () => live.act("pause/")),
      isInBreak && button("last", _("Shorten the break"), () => shortenBreak(live)),
      goesOn && button("close", _("Call it off"), () => askForCancellation(live), "danger"),
    ]);
  });
}
