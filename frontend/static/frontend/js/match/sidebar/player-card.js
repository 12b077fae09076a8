// The dialog for a player: profile, follow, mute, block and report.

import { api, ApiError } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { visitor } from "../../page.js";
import { nicknameButton } from "../../site/nickname.js";
import { attempt, toast } from "../../toast.js";

/** @typedef {"follow" | "mute" | "block"} Kind */

const ICONS = { follow: "users", mute: "muted", block: "block" };

/**
 * @param {Kind} kind
 * @param {boolean} active Whether the visitor has this relation now.
 * @param {string} name
 * @returns {string[]} The button's label, and what to say once it has worked.
 */
function wording(kind, active, name) {
  const making = {
    follow: [_("Follow"), _("You now follow %(name)s.", { name })],
    mute: [_("Mute"), _("You will no longer see what %(name)s writes.", { name })],
    block: [_("Block"), _("%(name)s is blocked, and will not be seated with you again.", { name })],
  };
  const ending = {
    follow: [_("Unfollow"), _("You no longer follow %(name)s.", { name })],
    mute: [_("Unmute"), _("%(name)s is no longer muted.", { name })],
    block: [_("Unblock"), _("%(name)s is no longer blocked.", { name })],
  };
  return (active ? ending : making)[kind];
}

/**
 * @param {string} name
 * @param {() => void} close
 * @returns {Promise<HTMLElement[]>} A button for each relation, which makes or ends it.
 */
async function relationButtons(name, close) {
  const path = encodeURIComponent(name);
  /** @type {Record<Kind, boolean>} */
  const relations = await api("GET", `relations/${path}/`);
  // A block rules out following, and already hides the chat.
  /** @type {Kind[]} */
  const kinds = relations.block ? ["block"] : ["follow", "mute", "block"];
  return kinds.map((kind) => {
    const [label, done] = wording(kind, relations[kind], name);
    const onclick = attempt(async () => {
      await api(relations[kind] ? "DELETE" : "PUT", `relations/${kind}/${path}/`);
      close();
      toast(done, { tone: "success" });
      dispatchEvent(new Event("relations-changed"));
    });
    return html("button", { class: "button", onclick }, icon(ICONS[kind]), label);
  });
}

let opening = false;

/**
 * @param {string} name
 * @param {string} matchId
 */
export async function showPlayer(name, matchId) {
  if (opening) return;
  const path = encodeURIComponent(name);
  const me = visitor();
  /** @type {(HTMLElement | false)[]} */
  const choices = [
    html("a", { class: "button", href: `/players/${path}/`, target: "_blank" }, icon("user"), _("Profile")),
  ];
  if (me?.name === name) choices.push(nicknameButton());
  else if (me) {
    const report = { class: "button danger", href: `/report/${path}/?match=${matchId}`, target: "_blank" };
    // The dialog waits for the answer, so that no button changes or moves under the pointer.
    opening = true;
    try {
      choices.push(...(await relationButtons(name, () => dialog.close())), html("a", report, icon("flag"), _("Report")));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message, { tone: "error" });
      // A spectator may have changed their name since they wrote, and this makes the chat load again.
      return void dispatchEvent(new Event("relations-changed"));
    } finally {
      opening = false;
    }
  }
  const dialog = openDialog(name, [html("div", { class: "player-choices" }, choices)]);
}
