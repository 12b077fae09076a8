// The banner that stays on every page while the visitor waits in a ranked queue.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { duration } from "../match/clocks.js";
import { pageData, byId, visitor } from "../page.js";
import { attempt, toast } from "../toast.js";
import { setNotificationsEnabled } from "./browser-alerts.js";
import { refreshMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";
import { goToMatch } from "./notifications.js";

/**
 * @typedef {object} Ticket
 * @property {boolean} waiting
 * @property {boolean} paused
 * @property {string} ladder
 * @property {string} clock
 * @property {number} waited
 * @property {number | null} others
 * @property {string | null} match
 */

/** @typedef {Ticket & {tickets: Ticket[]}} QueueStatus */

/** The queue is also polled, because nothing announces that another player who waits has gone offline. */
const CHECK_MS = 15_000;

/** @type {Record<string, string>} */
const titles = pageData("ladder-titles");

/** The line of the banner for the live ticket, or for the daily one. */
class TicketRow {
  /** @type {number | null} When the wait began; null if there is none. */
  since = null;

  /** @param {"live" | "daily"} kind */
  constructor(kind) {
    this.daily = kind === "daily";
    this.element = byId(`queue-${kind}`);
    const leave = () => api("DELETE", `queue/?clock=${this.daily ? "daily" : "standard"}`).then(showOrGoToMatch);
    this.#part("leave").addEventListener("click", attempt(leave));
  }

  /** @param {string} name */
  #part(name) {
    return byId(`${this.element.id}-${name}`);
  }

  /** @param {Ticket[]} tickets */
  show(tickets) {
    const ticket = tickets.find(({ waiting, clock }) => waiting && (clock === "daily") === this.daily);
    this.since = ticket ? Date.now() - ticket.waited * 1000 : null;
    // A correspondence queue can take days, so its line is hidden on match pages, where the board needs the room.
    this.element.hidden = !ticket || (this.daily && document.body.classList.contains("match-page"));
    if (!ticket) return;
    const game = titles[ticket.ladder] ?? ticket.ladder;
    const looking = this.daily
      ? _("Looking for a correspondence game of %(game)s", { game })
      : _("Looking for a ranked game of %(game)s", { game });
    this.#write(
      "words",
      ticket.paused ? _("The search for %(game)s goes on after your live match", { game }) : looking,
    );
    this.#write(
      "others",
      ticket.others
        ? ngettext("%(count)s other player is waiting", "%(count)s other players are waiting", ticket.others)
        : _("Nobody else is waiting yet"),
    );
    this.tick();
  }

  tick() {
    if (this.since !== null) this.#write("time", duration(Math.max(0, Math.floor((Date.now() - this.since) / 1000))));
  }

  /**
   * Unchanged text is left alone, or a screen reader would read it again with every poll.
   * @param {string} name
   * @param {string} text
   */
  #write(name, text) {
    if (this.#part(name).textContent !== text) this.#part(name).textContent = text;
  }
}

const rows = [new TicketRow("live"), new TicketRow("daily")];
const isWaiting = () => rows.some(({ since }) => since !== null);
let lastAsked = 0;

/** @param {QueueStatus} status */
function show({ tickets }) {
  for (const row of rows) row.show(tickets);
  byId("queue-banner").hidden = rows.every(({ element }) => element.hidden);
}

async function check() {
  const asked = ++lastAsked;
  /** @type {QueueStatus | null} */
  const status = await api("GET", "queue/").catch(() => null);
  // The notice of the pairing may have been lost. Refreshing the matches announces the new one.
  if (status?.tickets.some(({ match }) => match) && isWaiting()) void refreshMyMatches();
  if (status && asked === lastAsked) show(status);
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
  const how =
    "invitationOnly" in document.body.dataset
      ? _("On this site, signing up needs an invitation.")
      : _("A name and a password are all it takes, and the games that you played as a guest stay yours.");
  openDialog(_("Ranked play needs an account"), [
    html("p", {}, how),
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
  const notifyMe = byId("queue-notify");
  notifyMe.hidden = !("Notification" in window) || Notification.permission !== "default";
  notifyMe.addEventListener("click", () => setNotificationsEnabled(true).then(() => (notifyMe.hidden = true)));
  onNotice(({ type }) => {
    const concernsWait = isWaiting() && ["table", "queue_length", "reconnected"].includes(type);
    if (concernsWait || ["ready", "queue", "started"].includes(type)) void check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => isWaiting() && check(), CHECK_MS);
  setInterval(() => rows.forEach((row) => row.tick()), 1000);
}
