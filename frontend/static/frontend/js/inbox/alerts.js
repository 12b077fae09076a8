// Tells the visitor of each new notice once: by the open match page if that shows it, and otherwise by a toast.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { visitor } from "../page.js";
import { preference, savePreference } from "../preferences.js";
import { notify } from "../site/browser-alerts.js";
import { sound } from "../sound.js";
import { toast } from "../toast.js";
import { markRead, watchUnread } from "./unread.js";
import { sentenceOf, urlOf } from "./wording.js";

/** @import { InboxNotice } from "./unread.js" */

/** Older notices only count on the inbox button, so that a visitor who comes back is not met by a pile of toasts. */
const FRESH_SECONDS = 120;
/** This delay lets a tab that shows the match claim the notice first. */
const TOAST_DELAY_MS = 600;
const MAX_TOASTS = 2;
const CLAIMS_KEPT = 60;
/** The match page shows that a request or a pause is over, but not who ended it. */
const NOT_ON_MATCH_PAGE = ["pause_declined", "pause_withdrawn", "resumed"];
/** The match page has these about other players only in its log, which a phone keeps out of sight. */
const ONLY_IN_LOG = ["left", "returned"];

const matchHere = location.pathname.match(/^\/matches\/(\w+)\/$/)?.[1].toLowerCase();
/** @type {Map<number, HTMLElement>} */
const toasts = new Map();
/** @type {Set<number>} */
const notified = new Set();
/** @type {InboxNotice[]} */
let pending = [];
/** @type {InboxNotice[]} The latest notices that were left to this page to show. */
let here = [];
/** @type {(notices: InboxNotice[]) => void} */
let showHere = () => {};

/** @param {(notices: InboxNotice[]) => void} listener Gets the latest notices about this page's table. */
export function watchNoticesHere(listener) {
  showHere = listener;
  listener(here);
}

/** @param {InboxNotice} notice */
function isShownHere({ kind, match, subject }) {
  if (!match || !matchHere) return false;
  if (NOT_ON_MATCH_PAGE.includes(kind)) return false;
  if (ONLY_IN_LOG.includes(kind) && subject !== visitor()?.name && match.status === "running") return false;
  if (match.rematch_of === matchHere) return document.querySelector("dialog.result[open]") !== null;
  // Once the match has begun, its page no longer says why the visitor has no seat in it.
  const missedStart =
    ["uninvited", "unseated"].includes(kind) && subject === visitor()?.name && match.clocks.length > 0;
  return match.id === matchHere && !missedStart;
}

/**
 * The key includes the time, because ids start again if the site is restored from a backup.
 * @param {InboxNotice} notice
 */
const keyOf = ({ id, created_at }) => `${id} ${created_at}`;
const claims = () => preference("announced", /** @type {string[]} */ ([]));

/** @param {InboxNotice} notice Keeps every tab of this browser, and later pages, from announcing it. */
function claim(notice) {
  if (!claims().includes(keyOf(notice))) savePreference("announced", [...claims().slice(-CLAIMS_KEPT), keyOf(notice)]);
}

/** @param {InboxNotice} notice */
function announce(notice) {
  const [sentence, url] = [sentenceOf(notice), urlOf(notice)];
  // A match page in the background sends its own notifications of its start and its end.
  const isCovered = url === location.pathname && ["started", "ended"].includes(notice.kind);
  if (!notified.has(notice.id) && !isCovered) notify(sentence, url ?? location.pathname);
  notified.add(notice.id);
  if (document.hidden) return;
  claim(notice);
  // A match with no clock is announced by the dialog of `site/notifications.js`.
  if (notice.kind === "started" && notice.match?.clock.move === null) return;
  if (["invited", "started", "resumed"].includes(notice.kind)) sound("turn");
  // During play, a toast covers the prompt of a clock that runs, and its link would lead away from it.
  const isBrief = notice.kind === "tournament" && document.getElementById("match")?.dataset.status === "running";
  const look = url && url !== location.pathname && !isBrief;
  const actions = look ? [html("a", { class: "button small primary", href: url }, _("Have a look"))] : [];
  const element = toast(sentence, { seconds: look ? 15 : 8, actions });
  // With nothing to look at on another page, the toast says it all.
  if (url === location.pathname || notice.kind === "ticket_replaced") markRead([notice]);
  else toasts.set(notice.id, element);
}

function announcePending() {
  // The result screen, which shows the offer of a rematch, opens only once the board has been drawn.
  const isLoading = matchHere && !document.getElementById("match")?.dataset.status;
  if (isLoading && !document.hidden && pending.some(({ match }) => match?.rematch_of === matchHere))
    return void setTimeout(announcePending, TOAST_DELAY_MS);
  const due = pending.filter((notice) => !claims().includes(keyOf(notice)));
  if (due.length <= MAX_TOASTS || document.hidden) return due.toReversed().forEach(announce);
  due.forEach(claim);
  toast(_("There are %(count)s new notices in your inbox.", { count: due.length }));
}

watchUnread((unread) => {
  const shown = document.hidden ? [] : unread.filter(isShownHere);
  if (shown.length) {
    shown.forEach(claim);
    markRead(shown);
    here = shown.filter(({ match }) => match?.id === matchHere);
    showHere(here);
  }
  // A toast goes with its notice, so that an invitation that has been withdrawn is not still on offer.
  for (const [id, element] of toasts) {
    if (unread.some((notice) => notice.id === id)) continue;
    element.remove();
    toasts.delete(id);
  }
  pending = unread.filter((notice) => notice.age < FRESH_SECONDS && !shown.includes(notice));
  if (pending.length) setTimeout(announcePending, TOAST_DELAY_MS);
});
