// Gets the attention of someone who is in another tab, through the page title and, if allowed, a system notification.

import { savePreference, preference } from "../preferences.js";

const TITLE = document.title;
const LOGO = new URL("../../art/logo.svg", import.meta.url).href;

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
  return !wanted || ("Notification" in window && (await Notification.requestPermission()) === "granted");
}

/**
 * @param {string} sentence
 * @param {string} url The page that a click opens. A new notification replaces an earlier one with the same URL.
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
    // Chrome on Android allows notifications only from a service worker. The title and the sound still work.
  }
}
