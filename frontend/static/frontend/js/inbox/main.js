// The inbox: its buttons with the unread count, and the dialog that lists the notices.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { formatTime } from "../local-time.js";
import { attempt } from "../toast.js";
import "./alerts.js";
import { markRead, watchUnread } from "./unread.js";
import { sentenceOf, urlOf } from "./wording.js";

/** @import { InboxNotice } from "./unread.js" */

const list = html("ul", { class: "list inbox-list" });
const empty = html("p", { class: "empty" }, _("Nothing yet. What happens at your tables is noted here."));
/** @type {Set<number>} Those that were unread when the dialog showed them. They stay marked until it closes. */
const fresh = new Set();

/** @param {InboxNotice} notice */
function row(notice) {
  const url = urlOf(notice);
  const time = html("time", { datetime: notice.created_at }, formatTime(new Date(notice.created_at), "recent"));
  const isNew = fresh.has(notice.id);
  return html(
    "li",
    { class: isNew ? "unread" : null, "data-notice": notice.id },
    html(
      url ? "a" : "div",
      { class: "grow", href: url },
      html("span", {}, sentenceOf(notice)),
      html("small", { class: "soft" }, `${notice.title} · `, time),
    ),
    isNew && html("span", { class: "badge gold" }, _("New")),
  );
}

async function fillList() {
  /** @type {InboxNotice[]} */
  const notices = (await api("GET", "inbox/")).results;
  const unread = notices.filter(({ read }) => !read);
  for (const { id } of unread) fresh.add(id);
  const focused = document.activeElement?.closest("[data-notice]")?.getAttribute("data-notice");
  list.replaceChildren(...notices.map(row));
  /** @type {HTMLElement | null} */ (list.querySelector(`[data-notice="${focused}"] a`))?.focus();
  empty.hidden = notices.length > 0;
  markRead(unread);
}

async function openInbox() {
  fresh.clear();
  await fillList();
  if (!list.isConnected) openDialog(_("Inbox"), [list, empty], "inbox");
}

const buttons = document.querySelectorAll("[data-inbox]");
for (const button of buttons) button.addEventListener("click", attempt(openInbox));

watchUnread(({ length: count }) => {
  for (const badge of document.querySelectorAll("[data-inbox-count]"))
    Object.assign(badge, { textContent: `${count}`, hidden: !count });
  const label = count ? _("Inbox, %(count)s unread", { count }) : _("Inbox");
  for (const button of buttons) button.setAttribute("aria-label", label);
  if (count && list.isConnected && !document.hidden) fillList().catch(() => null);
});
