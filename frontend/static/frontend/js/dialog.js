import { html } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";

/**
 * Shows a modal dialog, and removes it from the page when it closes.
 * @param {string} title
 * @param {(Node | string | false | null)[]} content
 * @param {string} [kind] A class for the dialog.
 */
export function openDialog(title, content, kind) {
  const close = { class: "button quiet square dialog-close", "aria-label": _("Close"), onclick: () => dialog.close() };
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: kind, "aria-label": title, onclose: () => dialog.remove() },
    html("button", close, icon("close")),
    html("h2", { tabindex: -1 }, title),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  // Focus the heading. With the close button focused, a key press meant for the page would dismiss the dialog unread.
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.focus();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} yes The label of the confirm button.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, consequence, yes) {
  const buttons = html(
    "form",
    { class: "actions", method: "dialog" },
    html("button", { class: "button", autofocus: true }, _("Go back")),
    html("button", { class: "button danger", value: "yes" }, yes),
  );
  const dialog = openDialog(title, [html("p", {}, consequence), buttons]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
