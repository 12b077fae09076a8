// Toasts: short messages that float over the page and are announced by screen readers.

import { ApiError } from "./api.js";
import { html } from "./dom.js";

const MAX_VISIBLE = 3;
const container = html("div", { class: "toasts", popover: "manual", role: "status" });
document.body.append(container);
container.showPopover();

/**
 * @param {string} sentence
 * @param {{tone?: "info" | "success" | "error", actions?: Node[], seconds?: number}} [settings]
 * @returns {HTMLElement}
 */
export function toast(sentence, { tone = "info", actions = [], seconds = 5 } = {}) {
  const notice = html("div", { class: `message ${tone}` }, html("span", { class: "grow" }, sentence), actions);
  [...container.children].find((other) => other.textContent === notice.textContent)?.remove();
  if (container.children.length >= MAX_VISIBLE) container.firstElementChild?.remove();
  // Reopening the popover puts it above any dialog that has opened since.
  container.hidePopover();
  container.showPopover();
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
