// The sidebar's tabs. On a phone the sidebar is a drawer.

import { byId } from "../../page.js";

const sidebar = byId("side");
const opener = byId("drawer-button");
const tabs = [.../** @type {NodeListOf<HTMLElement>} */ (sidebar.querySelectorAll("[role=tab]"))];

/** @param {string} name */
function isVisible(name) {
  return getComputedStyle(sidebar).visibility === "visible" && !byId(`${name}-panel`).hidden;
}

/** @param {HTMLElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = `${tab === chosen}`;
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  chosen.dispatchEvent(new Event("tab-shown"));
  chosen.classList.remove("unread");
  opener.classList.remove("unread");
  for (const list of sidebar.querySelectorAll(".lines.follows")) list.scrollTop = list.scrollHeight;
}

/** @param {boolean} open */
export function setDrawer(open) {
  sidebar.classList.toggle("open", open);
  opener.ariaExpanded = `${open}`;
  const unread = tabs.find((tab) => tab.classList.contains("unread"));
  if (open && unread) select(unread);
}

/**
 * @param {string} name
 * @returns {boolean} Whether the tab was marked, which happens only if it is not visible.
 */
export function markUnread(name) {
  if (isVisible(name)) return false;
  byId(`${name}-tab`).classList.add("unread");
  opener.classList.add("unread");
  return true;
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const next = tabs[(index + step + tabs.length) % tabs.length];
    select(next);
    next.focus();
  });
});
/** @param {string} name */
export function showTab(name) {
  select(byId(`${name}-tab`));
}

opener.addEventListener("click", () => setDrawer(!sidebar.classList.contains("open")));
byId("board").addEventListener("pointerdown", () => setDrawer(false));
addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
