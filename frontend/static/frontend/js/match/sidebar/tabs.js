// The sidebar's tabs. On a phone the sidebar is a drawer. Where there is room, the log and the chat show together,
// and the chosen tab gets the larger share.

import { byId } from "../../page.js";

/** The sidebar's height, in rem, from which its panels show together, and below which they stop doing so. */
const TOGETHER_REM = { from: 15, until: 13 };

const sidebar = byId("side");
const opener = byId("drawer-button");
const tabs = [.../** @type {NodeListOf<HTMLElement>} */ (sidebar.querySelectorAll("[role=tab]"))];

/** @param {HTMLElement} tab */
const panelOf = (tab) => byId(tab.getAttribute("aria-controls") ?? "");

/** @param {HTMLElement} tab */
function isVisible(tab) {
  return getComputedStyle(sidebar).visibility === "visible" && !panelOf(tab).hidden;
}

/** Shows the panels that belong on screen, and clears their unread marks. */
function showPanels() {
  for (const tab of tabs) {
    const chosen = tab.ariaSelected === "true";
    panelOf(tab).hidden = !chosen && !sidebar.classList.contains("together");
    panelOf(tab).classList.toggle("chosen", chosen);
    if (isVisible(tab)) tab.classList.remove("unread");
  }
  opener.classList.toggle("unread", sidebar.querySelector("[role=tab].unread") !== null);
}

function fitPanels() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  // The two limits differ, so that a seat's panel growing by a line does not switch the layout back and forth.
  const needed = TOGETHER_REM[sidebar.classList.contains("together") ? "until" : "from"] * rem;
  const isDrawer = getComputedStyle(opener).display !== "none";
  sidebar.classList.toggle("together", "together" in sidebar.dataset && !isDrawer && sidebar.clientHeight >= needed);
  showPanels();
}

/** @param {HTMLElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = `${tab === chosen}`;
    tab.tabIndex = tab === chosen ? 0 : -1;
  }
  showPanels();
  chosen.dispatchEvent(new Event("tab-shown"));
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
 * @returns {boolean} Whether the tab was marked, which happens only if its panel is not visible.
 */
export function markUnread(name) {
  const tab = byId(`${name}-tab`);
  if (isVisible(tab)) return false;
  tab.classList.add("unread");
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

fitPanels();
new ResizeObserver(fitPanels).observe(sidebar);
opener.addEventListener("click", () => setDrawer(!sidebar.classList.contains("open")));
byId("board").addEventListener("pointerdown", () => setDrawer(false));
addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
