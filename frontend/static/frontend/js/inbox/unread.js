// The visitor's unread notices. The server keeps what has been read, so all tabs and devices agree.

import { api } from "../api.js";
import { visitor } from "../page.js";
import { onNotice } from "../site/notices.js";
import { spreadOut } from "../spread-out.js";

/** @import { Match } from "../match/contract.js" */

/**
 * @typedef {object} InboxNotice
 * @property {number} id
 * @property {string} kind
 * @property {string | null} actor
 * @property {string | null} subject
 * @property {string} title
 * @property {string} text
 * @property {string | null} url The page of a club or a tournament.
 * @property {Match | null} match A summary, which has no `view` or `legal`.
 * @property {string} created_at
 * @property {number} age In seconds, when it was fetched.
 * @property {boolean} read
 */

/** @type {InboxNotice[]} */
let unread = [];
/** @type {((unread: InboxNotice[]) => void)[]} */
const listeners = [];
let lastAsked = 0;

/** @param {InboxNotice[]} notices */
function show(notices) {
  unread = notices;
  for (const listener of listeners) listener(unread);
}

async function refresh() {
  const asked = ++lastAsked;
  const inbox = await api("GET", "inbox/?unread=true").catch(() => null);
  if (inbox && asked === lastAsked) show(inbox.results);
}

/** @param {(unread: InboxNotice[]) => void} listener Called after each change, with the newest first. */
export function watchUnread(listener) {
  listeners.push(listener);
}

/** For a page that has begun to show something new, which may be what a notice is about. */
export function reviewUnread() {
  show(unread);
}

/** @param {InboxNotice[]} notices */
export function markRead(notices) {
  const ids = notices.map(({ id }) => id);
  if (!ids.length) return;
  // If this fails, the notices come back as unread with the next refresh.
  api("POST", "inbox/read/", { ids }).catch(() => null);
  queueMicrotask(() => show(unread.filter(({ id }) => !ids.includes(id))));
}

if (visitor()) {
  const refreshSoon = spreadOut(refresh);
  onNotice(({ type, refresh_within }) => (type === "ready" || type === "inbox") && refreshSoon(refresh_within));
  document.addEventListener("visibilitychange", () => document.hidden || (unread.length && refresh()));
}
