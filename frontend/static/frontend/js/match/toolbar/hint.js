// Asks for a hint, marks it on the board, and says why the move is good.

import { api } from "../../api.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { byId } from "../../page.js";
import { toast } from "../../toast.js";

/** @import { LiveMatch } from "../live-match.js" */

const SECONDS = { bare: 7, withReason: 30 };

/** @param {LiveMatch} liveMatch */
export async function showHint(liveMatch) {
  const asked = liveMatch.shown;
  if (!asked?.legal.length || asked.seat === null) return void toast(_("Hints are for when it is your turn."));
  const { move, reason } = await api("POST", `matches/${asked.id}/hint/`);
  if (liveMatch.shown?.version !== asked.version) return;
  document.querySelector(".hint-reason")?.closest(".message")?.remove();
  const sentence = _("Hint: %(move)s", { move: liveMatch.board?.showMove(move, asked.seat) ?? move });
  const notice = toast(sentence, { seconds: reason ? SECONDS.withReason : SECONDS.bare });
  if (!reason) return;
  notice.firstElementChild?.append(" ", html("span", { class: "hint-reason" }, reason));
  // The hint lies over the prompt, so it goes as soon as the match moves on.
  const watcher = new MutationObserver(() => {
    if (liveMatch.shown?.version === asked.version) return;
    notice.remove();
    watcher.disconnect();
  });
  watcher.observe(byId("match"), { attributeFilter: ["data-version"] });
}
