// Wherever the visitor is on the site, tells them of a challenge, a match that has begun, or their turn.

import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _, listOf } from "../i18n.js";
import { savePreference, preference } from "../preferences.js";
import { sound } from "../sound.js";
import { toast } from "../toast.js";
import { setTitleAlert, notify } from "./browser-alerts.js";
import { isChallenge, isMyTurn, watchMyMatches } from "./my-matches.js";
import { onNotice } from "./notices.js";

/** @import { Match } from "../match/contract.js" */

/** Long enough for the tab that began the match to get there, which makes a call needless. */
const ANNOUNCE_DELAY_MS = 800;
const DAY = 86400;

/** @type {Set<string>} */
const announced = new Set();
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

/** @param {string} id A match that this tab shows, so that no other tab need call for it. */
export function markMatchSeen(id) {
  if (!wasMatchSeen(id)) savePreference("arrived", [...preference("arrived", []).slice(-20), id]);
}

/** @param {string} id A call to this match would now only start the page's loading anew. */
export function goToMatch(id) {
  navigatingTo = id;
  location.assign(`/matches/${id}/`);
}

/** @param {Match} match */
function announceMatchReady(match) {
  if (match.id === navigatingTo || wasMatchSeen(match.id)) return;
  sound("call");
  notify(_("Your match is ready."), urlOf(match));
  // Someone who is only waiting on the front page has nothing to be torn away from.
  if (location.pathname === "/" && !document.hidden) return goToMatch(match.id);
  setTitleAlert(_("Your match is ready."));
  const go = html("a", { class: "button primary large", href: urlOf(match), autofocus: true }, _("Go to the table"));
  const dialog = openDialog(_("Your match is ready."), [
    html("p", {}, _("You are playing with %(names)s.", { names: listOf(opponents(match)) })),
    html("div", { class: "actions" }, go),
  ]);
  dialog.addEventListener("close", () => setTitleAlert(null));
  addEventListener("storage", () => wasMatchSeen(match.id) && dialog.close());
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

// Judged from the state, not from a notice, which may have come between two pages.
watchMyMatches((matches) => {
  for (const match of matches) {
    const awaitsFirstMove = match.status === "running" && match.seat !== null && !match.clocks[match.seat].moved;
    if (!awaitsFirstMove || announced.has(match.id) || (match.clock.move ?? 0) >= DAY || !opponents(match).length)
      continue;
    announced.add(match.id);
    if (location.pathname !== urlOf(match)) setTimeout(() => announceMatchReady(match), ANNOUNCE_DELAY_MS);
  }
  const badge = document.getElementById("turn-count");
  const count = matches.filter((match) => isMyTurn(match) || isChallenge(match)).length;
  if (badge) Object.assign(badge, { textContent: `${count}`, hidden: !count });
});

onNotice(({ type, match }) => {
  if (!match?.seats || location.pathname === urlOf(match)) return;
  if (type === "challenge" && !announced.has(`challenge ${match.id}`)) {
    announced.add(`challenge ${match.id}`);
    notifyAbout(_("%(name)s challenges you.", { name: match.host }), match);
  } else if (type === "turn") {
    const names = listOf(opponents(match));
    if (names) notifyAbout(_("It is your turn against %(names)s.", { names }), match);
  } else if (type === "started" && match.clock.move >= DAY && opponents(match).length) {
    notifyAbout(_("Your correspondence match with %(names)s has begun.", { names: listOf(opponents(match)) }), match);
  }
});
