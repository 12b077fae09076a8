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
async function start(live) {
  const { standings, online, players, min_players, break_seconds } = live.data;
  const away = standings.map(({ name }) => name).filter((name) => break_seconds && !online.includes(name));
  const names = listOf(away.slice(0, NAMES_SHOWN)) + (away.length > NAMES_SHOWN ? " …" : "");
  const sentences = [
    ngettext("%(count)s player has entered.", "%(count)s players have entered.", players),
    away.length > 0 && _("Not online: %(names)s. Whoever does not come forfeits the first round.", { names }),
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
      goesOn && button("settings", _("Edit"), () => askForChanges(live)),
      isRunning && !paused && hasMoreRounds && button("pause", _("Pause"), () => live.act("pause/")),
      isInBreak && button("last", _("Shorten the break"), () => live.act("shorten-break/")),
      goesOn && button("close", _("Call it off"), () => askForCancellation(live), "danger"),
    ]);
  });
}
