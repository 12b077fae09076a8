// The banner that stays on every page while the visitor waits in a ranked queue.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { duration } from "../match/clocks.js";
import { pageData, byId, visitor } from "../page.js";
import { attempt, toast } from "../toast.js";
import { setNotificationsEnabled } from "./browser-alerts.js";
import { refreshMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";
import { goToMatch } from "./notifications.js";

/**
 * @typedef {{waiting: boolean, paused: boolean, ladder: string, clock: string, waited: number, match: string | null}} QueueStatus
 */

/** The queue is also polled, because a player who is away is dropped from it without a notice. */
const CHECK_MS = 15_000;

/** @type {Record<string, string>} */
const titles = pageData("ladder-titles");
/** @type {number | null} */
let since = null;

/** @param {QueueStatus} status */
function show(status) {
  since = status.waiting ? performance.now() - status.waited * 1000 : null;
  // A correspondence queue can take days, so its banner is hidden on match pages, where the board needs the room.
  byId("queue-banner").hidden =
    !status.waiting || (status.clock === "daily" && document.body.classList.contains("match-page"));
  const game = titles[status.ladder] ?? status.ladder;
  if (status.waiting)
    byId("queue-words").textContent = status.paused
      ? _("The search for %(game)s goes on after your live match", { game })
      : _("Looking for a ranked game of %(game)s", { game });
  tick();
}

function tick() {
  if (since !== null) byId("queue-time").textContent = duration(Math.floor((performance.now() - since) / 1000));
}

async function check() {
  /** @type {QueueStatus | null} */
  const status = await api("GET", "queue/").catch(() => null);
  // The notice of the pairing may have been lost. Refreshing the matches announces the new one.
  if (status?.match && since !== null) void refreshMyMatches();
  if (status) show(status);
}

/**
 * @param {string} ladder
 * @param {string} clock
 */
export async function joinQueue(ladder, clock) {
  if (visitor()?.guest !== false) return askForAccount();
  const status = await api("POST", "queue/", { ladder, clock });
  if (status.warning) toast(status.warning, { seconds: 10 });
  showOrGoToMatch(status);
}

/**
 * @param {QueueStatus} status The response to joining or leaving. Either can report that the player has just been
 *   paired.
 */
function showOrGoToMatch(status) {
  show(status);
  if (status.match) goToMatch(status.match);
}

function askForAccount() {
  const back = `?next=${encodeURIComponent(location.pathname)}`;
  openDialog(_("Ranked play needs an account"), [
    html("p", {}, _("A name and a password are all it takes, and the games that you played as a guest stay yours.")),
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: `/accounts/login/${back}` }, _("Log in")),
      html("a", { class: "button primary", href: `/accounts/signup/${back}`, autofocus: true }, _("Sign up")),
    ),
  ]);
}

// Any page can offer a queue with <button data-queue="LADDER">.
for (const button of document.querySelectorAll("[data-queue]")) {
  button.addEventListener(
    "click",
    attempt(() => joinQueue(button.getAttribute("data-queue") ?? "", "standard")),
  );
}

if (visitor()?.guest === false) {
  byId("queue-leave").addEventListener(
    "click",
    attempt(async () => showOrGoToMatch(await api("DELETE", "queue/"))),
  );
  const notifyMe = byId("queue-notify");
  notifyMe.hidden = !("Notification" in window) || Notification.permission !== "default";
  notifyMe.addEventListener("click", () => setNotificationsEnabled(true).then(() => (notifyMe.hidden = true)));
  onNotice(
    ({ type }) => (["ready", "queue", "started"].includes(type) || (type === "table" && since !== null)) && check(),
  );
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => since === null || check(), CHECK_MS);
  setInterval(tick, 1000);
}
