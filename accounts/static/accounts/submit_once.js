// A double click must not post a form twice. The browser would show only the second answer, such as
// "This name is taken" after signing up, or "This link has been used".

/** After this long the first post may be lost, so the form can be sent again. */
const RETRY_AFTER_MS = 10_000;

/** @type {Map<HTMLFormElement, number>} */
const sentAt = new Map();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < RETRY_AFTER_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

// The back button can bring the page back as it was left.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) sentAt.clear();
});

export {};
