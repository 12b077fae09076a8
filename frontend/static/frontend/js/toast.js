// Toasts: short messages that float over the page and are announced by screen readers.

import { ApiError } from "./api.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";

/** A third would cover the board of a small phone. */
const MAX_VISIBLE = document.body.classList.contains("match-page") ? 2 : 3;
const LONG_SECONDS = 8;
const container = html("div", { class: "toasts", popover: "manual", role: "status" });

/** Everything outside a modal dialog is inert, so the toasts move into it, where they can be heard and clicked. */
function raise() {
  const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (container.parentElement !== parent) parent.append(container);
  // Reopening the popover puts it above any dialog that has opened since.
  container.hidePopover();
  container.showPopover();
  const banner = document.getElementById("queue-banner");
  container.style.setProperty("--below", `${banner?.getBoundingClientRect().bottom ?? 0}px`);
}

raise();
document.addEventListener("close", raise, { capture: true });

/**
 * @param {string} sentence
 * @param {{tone?: "info" | "success" | "error", actions?: Node[], seconds?: number}} [settings]
 * @returns {HTMLElement}
 */
export function toast(sentence, { tone = "info", actions = [], seconds = 5 } = {}) {
  const notice = html("div", { class: `message ${tone}` }, html("span", { class: "grow" }, sentence), actions);
  if (actions.length || seconds >= LONG_SECONDS) {
    const dismiss = { class: "button quiet small square", "aria-label": _("Dismiss"), onclick: () => notice.remove() };
    notice.append(html("button", dismiss, icon("close")));
  }
  [...container.children].find((other) => other.textContent === notice.textContent)?.remove();
  if (container.children.length >= MAX_VISIBLE) container.firstElementChild?.remove();
  raise();
  container.append(notice);
  setTimeout(() => notice.remove(), seconds * 1000);
  return notice;
}

/**
 * Returns an event listener that runs `work`, ignores further events until it finishes, and shows an API error as a
 * toast.
 * @param {(event: Event) => Promise<unknown>} work
 * @returns {(event: Event) => Promise<void>}
 */
export function attempt(work) {
  return async (event) => {
    event.preventDefault();
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (control.getAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await work(event);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message, { tone: "error", seconds: 7 });
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}
