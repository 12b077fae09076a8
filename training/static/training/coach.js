// The panel beside a prepared table that says what to do, and holds the page's own buttons.

import { html } from "../frontend/js/dom.js";
import { icon } from "../frontend/js/icons.js";
import { byId } from "../frontend/js/page.js";
import { patch } from "../frontend/js/patch.js";
import { attempt } from "../frontend/js/toast.js";

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {string} icon
 * @property {string | (() => unknown)} does An address, or what to run.
 * @property {boolean} [primary] It gets the focus, as the board has nothing left to do.
 */

/**
 * Lets the panel take the height of the longest of these, so that the board never moves.
 * @param {string[]} texts
 */
export function makeRoomFor(texts) {
  const copies = texts.map((text) => html("div", {}, text));
  byId("coach").append(html("div", { class: "all-texts", "aria-hidden": true }, copies));
}

/** @param {Action} action */
function control({ key, label, icon: name, does, primary }) {
  const attributes = { class: `button small ${primary ? "primary" : ""}`, "data-key": key };
  if (typeof does === "string") return html("a", { ...attributes, href: does }, icon(name), label);
  const button = html("button", attributes, icon(name), label);
  button.onclick = attempt(async () => does());
  return button;
}

/**
 * @param {object} message
 * @param {string} message.state For styles and tests, such as "going", "solved" or "missed".
 * @param {(Node | string | false | null)[]} message.text
 * @param {string} [message.detail] A few words beside the title.
 * @param {Action[]} [message.actions]
 */
export function coach({ state, text, detail = "", actions = [] }) {
  const buttons = byId("coach-actions");
  const hadFocus = buttons.contains(document.activeElement);
  byId("coach").dataset.state = state;
  byId("coach-detail").textContent = detail;
  byId("coach-text").replaceChildren(...text.flatMap((part) => (part ? [part, " "] : [])));
  byId("coach-text").scrollTop = 0;
  patch(buttons, actions.map(control));
  const lostFocus = hadFocus && !buttons.contains(document.activeElement);
  const next = buttons.querySelector(".primary") ?? (lostFocus ? byId("coach-text") : null);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
