// The player's settings at a table: animation speed, the board's own switches, and standing orders.

import { choice } from "../choice.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { preference, savePreference } from "../preferences.js";

/** @import { Board } from "./contract.js" */
/** @typedef {{label: string, on: boolean, set: (on: boolean) => Promise<boolean> | void}} Switch */

/** @type {Record<string, number>} */
const FACTORS = { slow: 1.5, normal: 1, fast: 0.5, none: 0 };

function animationSpeed() {
  // `fast` is the key under which browsers may have stored the choice between two speeds.
  return preference("animation-speed", preference("fast", false) ? "fast" : "normal");
}

/** The factor on every animation's duration that the player has chosen. */
export function animationFactor() {
  return FACTORS[animationSpeed()] ?? 1;
}

/**
 * @param {string | undefined} game
 * @param {string} name
 */
export function boardSetting(game, name) {
  return preference(`${game}.setting.${name}`, false);
}

function speedChoices() {
  const labels = { slow: _("Slow"), normal: _("Normal"), fast: _("Fast"), none: _("None") };
  const choices = Object.entries(labels).map(([value, label]) => {
    const onchange = () => savePreference("animation-speed", value);
    return choice({ name: "speed", checked: value === animationSpeed(), onchange }, label);
  });
  return html("fieldset", {}, html("legend", {}, _("Animations")), html("div", { class: "choices" }, choices));
}

/** @param {Switch} setting Its `set` may resolve to the state that holds after all. */
function checkbox({ label, on, set }) {
  const onchange = async () => (input.checked = (await set(input.checked)) ?? input.checked);
  /** @type {HTMLInputElement} */
  const input = html("input", { type: "checkbox", checked: on, onchange });
  return html("label", { class: "check" }, input, html("span", {}, label));
}

/**
 * @param {string | undefined} game
 * @param {Board | null | undefined} board
 * @param {Switch[]} orders
 */
export function openSettings(game, board, orders) {
  const switches = (board?.settings ?? []).map(({ name, label }) =>
    checkbox({ label, on: boardSetting(game, name), set: (on) => savePreference(`${game}.setting.${name}`, on) }),
  );
  const explanation = _("The site follows these for you, even while you are away. Among people it waits a moment, so that your hand stays secret.");
  const standing = orders.length > 0 && [
    html("legend", {}, _("Standing orders")),
    html("p", { class: "help" }, explanation),
    orders.map(checkbox),
  ];
  const form = html("div", { class: "form" }, speedChoices(), switches, standing && html("fieldset", {}, ...standing));
  openDialog(_("Settings"), [form], "table-settings");
}
