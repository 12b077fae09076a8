// The toolbar buttons shared by matches and replays: help, the table's rules, sound, settings and notifications.

import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { byId } from "../../page.js";
import { savePreference, preference } from "../../preferences.js";
import { notificationsEnabled, setNotificationsEnabled } from "../../site/browser-alerts.js";
import { sound } from "../../sound.js";
import { toast } from "../../toast.js";
import { openSettings } from "../table-settings.js";

/** @import { Board } from "../contract.js" */
/** @import { Switch } from "../table-settings.js" */

/** @param {string} name */
export function toolbarButtons(name) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-tool="${name}"]`));
}

/**
 * @param {string} name
 * @param {(event: Event) => unknown} listener
 */
export function onToolbarClick(name, listener) {
  for (const tool of toolbarButtons(name)) tool.addEventListener("click", listener);
}

function showSwitches() {
  const states = {
    sound: !preference("muted", false),
    notifications: notificationsEnabled(),
  };
  for (const [name, on] of Object.entries(states)) for (const tool of toolbarButtons(name)) tool.ariaPressed = `${on}`;
  for (const tool of toolbarButtons("sound"))
    tool.querySelector(".icon")?.replaceWith(icon(states.sound ? "sound" : "muted"));
}

/**
 * @param {() => string | undefined} game
 * @param {() => Board | null | undefined} board
 * @param {() => string | null} [clockRule]
 * @param {() => Switch[]} [orders]
 */
export function connectToolbar(game, board, clockRule = () => null, orders = () => []) {
  onToolbarClick("help", () => {
    const rules =
      game() &&
      html("a", { class: "button", href: `/rules/${game()}/`, target: "_blank" }, icon("book"), _("The full rules"));
    const clock = clockRule() && html("p", {}, clockRule());
    const content = [board()?.help() ?? null, clock, html("div", { class: "actions" }, rules)];
    openDialog(_("How to play"), content, "help-dialog");
  });
  onToolbarClick("table-rules", () => {
    const { content } = /** @type {HTMLTemplateElement} */ (byId("table-rules"));
    openDialog(_("Rules at this table"), [content.cloneNode(true)]);
  });
  onToolbarClick("sound", () => {
    savePreference("muted", !preference("muted", false));
    sound("gain");
    showSwitches();
  });
  onToolbarClick("settings", () => openSettings(game(), board(), orders()));
  onToolbarClick("notifications", async () => {
    if (!(await setNotificationsEnabled(!notificationsEnabled())))
      toast(_("Your browser does not allow notifications from this site."));
    showSwitches();
  });
  addEventListener("storage", showSwitches);
  showSwitches();
}
