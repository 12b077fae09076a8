// A tournament's page.

import { copyLink } from "../../../frontend/js/clipboard.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { clockTitle } from "../../../frontend/js/match/labels.js";
import { byId } from "../../../frontend/js/page.js";
import { LiveTournament } from "../live-tournament.js";
import { showPhase } from "../phase.js";
import { showChat } from "./chat.js";
import { showLog } from "./log.js";
import { showOrganiserBar } from "./organiser.js";
import { showOwnEntry } from "./own-entry.js";
import { showResults } from "./results.js";

const live = new LiveTournament();
const club = live.data.club?.id;

/**
 * @param {string} id
 * @param {string | false} text
 */
function showFact(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
  byId(`${id}-title`).hidden = !text;
}

live.watch((tournament) => {
  // The club has been deleted, which changes the parts that the server draws, and may have erased the chat.
  if (tournament.club?.id !== club) return location.reload();
  const { break_seconds: seconds, round_minutes: minutes } = tournament;
  const rest = seconds % 60 ? _("%(seconds)s s between rounds", { seconds }) : _("%(minutes)s min between rounds", { minutes: seconds / 60 });
  showFact("break", seconds > 0 && rest);
  showFact("time-limit", minutes !== null && _("After %(minutes)s min, each table finishes its round of turns and is placed as it stands.", { minutes }));
  const count = tournament.planned_rounds;
  byId("format").textContent = tournament.final
    ? ngettext("%(count)s round and a final", "%(count)s rounds and a final", count)
    : ngettext("%(count)s round", "%(count)s rounds", count);
  Object.assign(byId("description"), { textContent: tournament.description, hidden: !tournament.description });
  byId("clock").textContent = clockTitle(tournament.clock) ?? "";
  // Until there are standings, the description and the link to share belong where they are seen first.
  const [about, before] = [byId("about"), byId(tournament.rounds.length ? "log-panel" : "rounds")];
  if (about.nextElementSibling !== before) before.before(about);
  byId("calendar").hidden = !(tournament.starts_at && tournament.status === "open");
  byId("results-file").hidden = !tournament.rounds.length;
});
for (const show of [showPhase, showOwnEntry, showOrganiserBar, showResults, showChat, showLog]) show(live);
byId("copy-link").addEventListener("click", () => copyLink(location.origin + location.pathname));
