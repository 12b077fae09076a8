// Gets the attention of someone who is in another tab, through the page title and, if allowed, a system notification.

import { savePreference, preference } from "../preferences.js";

const TITLE = document.title;
const SITE_NAME = document.body.dataset.siteName ?? "Longhouse";
const ICON = new URL("../../icons/icon-192.png", import.meta.url).href;
const BADGE = new URL("../../icons/badge-96.png", import.meta.url).href;
/** Every open tab hears the same news, and only the first should ring. */
const SAME_NEWS_MS = 1500;

/** @param {string | null} news Text to put before the page's title, or null to remove it. */
export function setTitleAlert(news) {
  document.title = news ? `● ${news} · ${TITLE}` : TITLE;
}

export function notificationsEnabled() {
  return "Notification" in window && Notification.permission === "granted" && preference("notifications", true);
}

/**
 * @param {boolean} wanted
 * @returns {Promise<boolean>} False if the browser refused.
 */
export async function setNotificationsEnabled(wanted) {
  savePreference("notifications", wanted);
  if (!wanted) return true;
  if (!("Notification" in window) || (await Notification.requestPermission()) !== "granted") return false;
  void activeWorker();
  return true;
}

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;

/** Registers the service worker. It resolves to null where the browser allows none, as in some private windows. */
function activeWorker() {
  return (registering ??= (async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    return navigator.serviceWorker.ready;
  })().catch(() => null));
}

/** A locked phone can leave the page focused. */
function isInFront() {
  return !document.hidden && document.hasFocus();
}

/**
 * @param {string} sentence
 * @param {string} url The page that a click opens. A new notification replaces an earlier one with the same URL.
 */
export function notify(sentence, url) {
  if (isInFront() || !notificationsEnabled()) return;
  // Without `renotify`, a notification that replaces another arrives silently.
  const options = { body: sentence, tag: url, renotify: true, icon: ICON, badge: BADGE, data: { path: url } };
  const show = async () => {
    const worker = await activeWorker();
    if (!worker) return showFromPage(options);
    const [earlier] = await worker.getNotifications({ tag: url });
    const renotify = !(Date.now() - earlier?.data?.at < SAME_NEWS_MS);
    const data = { ...options.data, at: Date.now() };
    await worker.showNotification(SITE_NAME, Object.assign(options, { renotify, data }));
  };
  // If the browser refuses, the title and the sound still tell the player.
  (navigator.locks ? navigator.locks.request("longhouse.notify", show) : show()).catch(() => {});
}

/** @param {NotificationOptions} options */
function showFromPage(options) {
  const notification = new Notification(SITE_NAME, options);
  notification.onclick = () => {
    window.focus();
    notification.close();
    if (location.pathname !== options.data.path) location.assign(options.data.path);
  };
}

/** Removes the notifications about this page, now that the player is looking at it. */
async function closeSeenNotifications() {
  if (!notificationsEnabled()) return;
  const worker = await activeWorker();
  if (!isInFront()) return;
  for (const seen of (await worker?.getNotifications({ tag: location.pathname }).catch(() => null)) ?? []) seen.close();
}

addEventListener("focus", closeSeenNotifications);
document.addEventListener("visibilitychange", closeSeenNotifications);
void closeSeenNotifications();
