// The banner that stays on every page while the visitor waits in a ranked queue.

import { switchNotifications } from "./alerts.js";
import { api } from "./api.js";
import { headFor } from "./calls.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";
import { duration } from "./match/clocks.js";
import { refreshMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";
import { pageData, part, visitor } from "./page.js";
import { attempt, toast } from "./toast.js";

/** @typedef {{waiting: boolean, paused: boolean, ladder: string, clock: string, waited: number, match: string | null}} Place */

/** A place can also be lost with no notice, by being away. */
const CHECK_MS = 15_000;

/** @type {Record<string, string>} */
const titles = pageData("ladder-titles");
/** @type {number | null} */
let since = null;

/** @param {Place} place */
function show(place) {
  since = place.waiting ? performance.now() - place.waited * 1000 : null;
  // A wait for a game by correspondence may last for days, and should not take room from a board.
  part("queue-banner").hidden =
    !place.waiting || (place.clock === "daily" && document.body.classList.contains("table-page"));
  const game = titles[place.ladder] ?? place.ladder;
  if (place.waiting)
    part("queue-words").textContent = place.paused
      ? _("The search for %(game)s goes on after your live match", { game })
      : _("Looking for a ranked game of %(game)s", { game });
  tick();
}

function tick() {
  if (since !== null) part("queue-time").textContent = duration(Math.floor((performance.now() - since) / 1000));
}

async function check() {
  /** @type {Place | null} */
  const place = await api("GET", "queue/").catch(() => null);
  // The notice of the pairing may have been lost, and with it the call to the table.
  if (place?.match && since !== null) void refreshMyMatches();
  if (place) show(place);
}

/**
 * @param {string} ladder
 * @param {string} clock
 */
export async function joinQueue(ladder, clock) {
  if (visitor()?.guest !== false) return askForAccount();
  const place = await api("POST", "queue/", { ladder, clock });
  if (place.warning) toast(place.warning, { seconds: 10 });
  follow(place);
}

/** @param {Place} place The answer to joining or leaving, either of which may have met a pairing. */
function follow(place) {
  show(place);
  if (place.match) headFor(place.match);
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
for (const offer of document.querySelectorAll("[data-queue]")) {
  offer.addEventListener(
    "click",
    attempt(() => joinQueue(offer.getAttribute("data-queue") ?? "", "standard")),
  );
}

if (visitor()?.guest === false) {
  part("queue-leave").addEventListener(
    "click",
    attempt(async () => follow(await api("DELETE", "queue/"))),
  );
  const notifyMe = part("queue-notify");
  notifyMe.hidden = !("Notification" in window) || Notification.permission !== "default";
  notifyMe.addEventListener("click", () => switchNotifications(true).then(() => (notifyMe.hidden = true)));
  onNotice(({ type }) => (["ready", "queue", "started"].includes(type) || (type === "table" && since !== null)) && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => since === null || check(), CHECK_MS);
  setInterval(tick, 1000);
}
