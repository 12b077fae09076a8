// Calls someone whose attention is elsewhere: the tab's title, and a notification if they have allowed it.

import { savePreference, preference } from "../preferences.js";

const TITLE = document.title;
const LOGO = new URL("../../art/logo.svg", import.meta.url).href;

/** @param {string | null} news Shown before the page's own title; null takes it away. */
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
  return !wanted || ("Notification" in window && (await Notification.requestPermission()) === "granted");
}

/**
 * @param {string} sentence
 * @param {string} url The page that a click leads to; a notification replaces an earlier one for it.
 */
export function notify(sentence, url) {
  if (document.hasFocus() || !notificationsEnabled()) return;
  try {
    const notification = new Notification("Longhouse", { body: sentence, tag: url, icon: LOGO });
    notification.onclick = () => {
      window.focus();
      notification.close();
      if (location.pathname !== url) location.assign(url);
    };
  } catch {
    // Chrome on Android lets only a service worker notify; the title and the sound remain.
  }
}
