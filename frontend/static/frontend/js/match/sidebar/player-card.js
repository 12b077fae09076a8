// The dialog for another player: profile, follow, mute, block and report.

import { api } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { visitor } from "../../page.js";
import { attempt, toast } from "../../toast.js";

/**
 * @param {string} name
 * @param {string} matchId
 */
export function showPlayer(name, matchId) {
  const path = encodeURIComponent(name);
  /**
   * @param {"follow" | "mute" | "block"} kind
   * @param {string} symbol
   * @param {string} label
   * @param {string} done
   */
  const relate = (kind, symbol, label, done) => {
    const onclick = attempt(async () => {
      await api("PUT", `relations/${kind}/${path}/`);
      dialog.close();
      toast(done, { tone: "success" });
      dispatchEvent(new Event("relations-changed"));
    });
    return html("button", { class: "button", onclick }, icon(symbol), label);
  };
  const others = [
    relate("follow", "users", _("Follow"), _("You now follow %(name)s.", { name })),
    relate("mute", "muted", _("Mute"), _("You will no longer see what %(name)s writes.", { name })),
    relate("block", "block", _("Block"), _("%(name)s is blocked, and will not be seated with you again.", { name })),
    html(
      "a",
      { class: "button danger", href: `/report/${path}/?match=${matchId}`, target: "_blank" },
      icon("flag"),
      _("Report"),
    ),
  ];
  const profile = html(
    "a",
    { class: "button", href: `/players/${path}/`, target: "_blank" },
    icon("user"),
    _("Profile"),
  );
  const me = visitor();
  const dialog = openDialog(name, [
    html("div", { class: "player-choices" }, profile, me && me.name !== name && others),
  ]);
}
