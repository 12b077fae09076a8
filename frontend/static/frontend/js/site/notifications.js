// On any page, notifies the visitor of a live match that has begun, or of their turn. The inbox tells of the rest.

import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _, listOf } from "../i18n.js";
import "../inbox/main.js";
import { savePreference, preference } from "../preferences.js";
import { sound } from "../sound.js";
import { toast } from "../toast.js";
import { setTitleAlert, notify } from "./browser-alerts.js";
import { isChallenge, isMyTurn, watchMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";

/** @import { Match } from "../match/contract.js" */

/** This delay lets the tab that started the match open it, in which case no notification is needed. */
const ANNOUNCE_DELAY_MS = 800;
const DAY = 86400;

/** @type {Set<string>} */
const announced = new Set();
/** @type {Set<string>} The matches that wait for the visitor's first move. */
let awaiting = new Set();
let navigatingTo = "";

/** @param {Match} match */
const urlOf = (match) => `/matches/${match.id}/`;

/** @param {Match} match */
function opponents(match) {
  return match.seats.flatMap((seat, number) =>
    number !== match.seat && seat.kind !== "house" && seat.name ? [seat.name] : [],
  );
}

/** @param {string} id */
function wasMatchSeen(id) {
  return preference("arrived", /** @type {string[]} */ ([])).includes(id);
}

/** @param {string} id A match that this tab is showing, so that other tabs do not announce it. */
export function markMatchSeen(id) {
  if (!wasMatchSeen(id)) savePreference("arrived", [...preference("arrived", []).slice(-20), id]);
}

/** @param {string} id The match to open. It is not announced meanwhile, since that would restart the navigation. */
export function goToMatch(id) {
  navigatingTo = id;
  location.assign(`/matches/${id}/`);
}

/** @param {Match} match */
function announceMatchReady(match) {
  if (match.id === navigatingTo || wasMatchSeen(match.id) || !awaiting.has(match.id)) return;
  const title = match.source === "tournament" ? _("Your tournament match is ready.") : _("Your match is ready.");
  sound("call");
  notify(title, urlOf(match));
  // A visitor on the front page is not in the middle of anything, so take them straight to the match.
  if (location.pathname === "/" && !document.hidden) return goToMatch(match.id);
  setTitleAlert(title);
  const go = html("a", { class: "button primary large", href: urlOf(match), autofocus: true }, _("Go to the table"));
  const players = html("p", {}, _("You are playing with %(names)s.", { names: listOf(opponents(match)) }));
  const warning = match.no_show === "forfeit" && html("p", {}, _("Go now: if you miss your first move, you forfeit the match."));
  const dialog = openDialog(title, [players, warning, html("div", { class: "actions" }, go)], "match-ready");
  dialog.addEventListener("close", () => setTitleAlert(null));
  addEventListener("storage", () => wasMatchSeen(match.id) && dialog.close());
  // The visitor may move on another device, or come back to this page after the seat is lost.
  watchMyMatches(() => awaiting.has(match.id) || dialog.close());
}

/**
 * @param {string} sentence
 * @param {Match} match
 */
function notifyAbout(sentence, match) {
  sound("turn");
  notify(sentence, urlOf(match));
  toast(sentence, {
    seconds: 15,
    actions: [html("a", { class: "button small primary", href: urlOf(match) }, _("Have a look"))],
  });
}

// This uses the list of matches and not the notices, because a notice can be missed between two pages.
watchMyMatches((matches) => {
  const unmoved = matches.filter(({ status, seat, clocks }) => status === "running" && seat !== null && !clocks[seat].moved);
  awaiting = new Set(unmoved.map(({ id }) => id));
  for (const match of unmoved) {
    if (announced.has(match.id) || (match.clock.move ?? 0) >= DAY || !opponents(match).length) continue;
    announced.add(match.id);
    if (location.pathname !== urlOf(match)) setTimeout(() => announceMatchReady(match), ANNOUNCE_DELAY_MS);
  }
  const badge = document.getElementById("turn-count");
  const count = matches.filter((match) => isMyTurn(match) || isChallenge(match)).length;
  if (badge) Object.assign(badge, { textContent: `${count}`, hidden: !count });
});

onNotice(({ type, match }) => {
  if (type !== "turn" || location.pathname === urlOf(match)) return;
  const names = listOf(opponents(match));
  if (names) notifyAbout(_("It is your turn against %(names)s.", { names }), match);
});
