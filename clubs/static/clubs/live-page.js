// Keeps the elements with `data-live` as the server would render them now.

import { showLocalTimes } from "../frontend/js/local-time.js";
import { patch } from "../frontend/js/patch.js";
import { keepFresh } from "./refresh.js";

/** @param {Document} page */
const roleIn = (page) => page.querySelector("[data-role]")?.getAttribute("data-role");

keepFresh(async () => {
  const response = await fetch(location.href);
  if (response.status === 404) return location.reload();
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // Another role means other scripts and controls.
  if (roleIn(fresh) !== roleIn(document)) return location.reload();
  for (const part of document.querySelectorAll("[data-live]")) {
    const wanted = fresh.getElementById(part.id);
    if (wanted) patch(part, [...wanted.childNodes]);
  }
  showLocalTimes();
});
