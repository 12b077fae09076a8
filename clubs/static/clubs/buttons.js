// Buttons that copy a link, or ask before they send their form.

import { copyLink } from "../frontend/js/clipboard.js";
import { confirmed } from "../frontend/js/dialog.js";

document.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const { copy, confirm: question, consequence = "" } = button?.dataset ?? {};
  if (copy) void copyLink(copy);
  if (!button || !question) return;
  event.preventDefault();
  const agrees = await confirmed(question, consequence, button.textContent?.trim() ?? "");
  // Another organiser may have acted while the dialog was open, and then the button is gone.
  if (agrees && button.isConnected) button.form?.requestSubmit(button);
});
