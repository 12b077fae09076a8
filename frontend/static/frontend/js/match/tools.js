// The beam's buttons that a match and a replay share: help, sound, pace and notifications.

import { notificationsOn, switchNotifications } from "../alerts.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { prefer, preference } from "../preferences.js";
import { sound } from "../sound.js";
import { toast } from "../toast.js";

/** @import { Board } from "./contract.js" */

/** @param {string} name */
export function tools(name) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-tool="${name}"]`));
}

/**
 * @param {string} name
 * @param {(event: Event) => unknown} listener
 */
export function onTool(name, listener) {
  for (const tool of tools(name)) tool.addEventListener("click", listener);
}

function showSwitches() {
  const states = {
    sound: !preference("muted", false),
    fast: preference("fast", false),
    notifications: notificationsOn(),
  };
  for (const [name, on] of Object.entries(states)) for (const tool of tools(name)) tool.ariaPressed = `${on}`;
  for (const tool of tools("sound")) tool.querySelector(".icon")?.replaceWith(icon(states.sound ? "sound" : "muted"));
}

/**
 * @param {() => string | undefined} game
 * @param {() => Board | null | undefined} board
 * @param {() => string | null} [clockRule]
 */
export function connectTools(game, board, clockRule = () => null) {
  onTool("help", () => {
    const rules =
      game() &&
      html("a", { class: "button", href: `/rules/${game()}/`, target: "_blank" }, icon("book"), _("The full rules"));
    const clock = clockRule() && html("p", {}, clockRule());
    const content = [board()?.help() ?? null, clock, html("div", { class: "actions" }, rules)];
    openDialog(_("How to play"), content, "help-dialog");
  });
  onTool("sound", () => {
    prefer("muted", !preference("muted", false));
    sound("gain");
    showSwitches();
  });
  onTool("fast", () => {
    prefer("fast", !preference("fast", false));
    showSwitches();
  });
  onTool("notifications", async () => {
    if (!(await switchNotifications(!notificationsOn())))
      toast(_("Your browser does not allow notifications from this site."));
    showSwitches();
  });
  addEventListener("storage", showSwitches);
  showSwitches();
}
