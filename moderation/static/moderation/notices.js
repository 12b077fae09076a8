// Keeps the moderators' notices on the page up to date, and sends a banned player to the page that explains the ban.

import { showLocalTimes } from "../frontend/js/local-time.js";
import { visitor } from "../frontend/js/page.js";
import { onNotice } from "../frontend/js/site/notices.js";

const bar = document.getElementById("notice-bar");
let lastAsked = 0;

/**
 * @param {HTMLElement} bar
 * @param {string} url A URL that returns the current notice bar.
 * @param {RequestInit} [request]
 * @returns {Promise<boolean>} Whether the site answered.
 */
async function refresh(bar, url, request) {
  const asked = ++lastAsked;
  const text = await fetch(url, request)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(bar.id);
  if (fresh?.dataset.banPage && visitor()) location.assign(fresh.dataset.banPage);
  else if (fresh && asked === lastAsked) show(bar, [...fresh.children]);
  return fresh !== null;
}

/**
 * Existing notices keep their elements, so that they keep the focus and are announced only once.
 * @param {HTMLElement} bar
 * @param {Element[]} notices
 */
function show(bar, notices) {
  for (const old of [...bar.children]) if (!notices.some(({ id }) => id === old.id)) old.remove();
  const added = notices.filter(({ id }) => !document.getElementById(id));
  for (const notice of added) {
    notice.querySelector("[name=next]")?.setAttribute("value", location.pathname + location.search);
    bar.append(notice);
  }
  showLocalTimes();
  added[0]?.scrollIntoView({ block: "nearest" });
}

if (bar) {
  const source = bar.dataset.source ?? "";
  // A ban closes the socket with an error, which may arrive before the notice does.
  onNotice(({ type }) => visitor() && ["ready", "moderation", "error"].includes(type) && refresh(bar, source));
  bar.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const body = new FormData(form);
    body.set("next", source);
    if (!(await refresh(bar, form.action, { method: "POST", body }))) form.submit();
  });
}
