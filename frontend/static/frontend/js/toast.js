// Short notices that float over the page, and are read out.

import { ApiError } from "./api.js";
import { html } from "./dom.js";

const MOST_AT_ONCE = 3;
const shelf = html("div", { class: "toasts", popover: "manual", role: "status" });
document.body.append(shelf);
shelf.showPopover();

/**
 * @param {string} sentence
 * @param {{tone?: "info" | "success" | "error", actions?: Node[], seconds?: number}} [settings]
 * @returns {HTMLElement}
 */
export function toast(sentence, { tone = "info", actions = [], seconds = 5 } = {}) {
  const notice = html("div", { class: `message ${tone}` }, html("span", { class: "grow" }, sentence), actions);
  [...shelf.children].find((other) => other.textContent === notice.textContent)?.remove();
  if (shelf.children.length >= MOST_AT_ONCE) shelf.firstElementChild?.remove();
  // Showing it anew lifts it above any dialog that has opened since.
  shelf.hidePopover();
  shelf.showPopover();
  shelf.append(notice);
  setTimeout(() => notice.remove(), seconds * 1000);
  return notice;
}

/**
 * Makes a listener that runs `work` once at a time, and shows the reason if the API refuses.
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
