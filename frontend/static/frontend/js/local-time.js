// Shows dates and times in the reader's time zone. The server writes them in UTC, with the `local_time` filter.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = {
  month: { year: "numeric", month: "long" },
  date: { year: "numeric", month: "long", day: "numeric" },
  moment: { year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  recent: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
};

/** The page's language, with the browser's region if it has one for that language, as in "en-GB". */
function locale() {
  const language = document.documentElement.lang || "en";
  return navigator.languages.find((tag) => tag.toLowerCase().startsWith(`${language}-`)) ?? language;
}

/**
 * @param {Date} moment
 * @param {string} format One of `FORMATS`.
 */
export function formatTime(moment, format) {
  return new Intl.DateTimeFormat(locale(), FORMATS[format]).format(moment);
}

/** Call this again after adding HTML from the server to the page. */
export function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-local-time]")) {
    const moment = new Date(time.getAttribute("datetime") ?? "");
    time.textContent = formatTime(moment, time.getAttribute("data-local-time") || "moment");
  }
}

showLocalTimes();
