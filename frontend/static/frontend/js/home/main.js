// The front page.

import { flagTitle } from "../alerts.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { isMyTurn, refreshMyMatches, watchMyMatches } from "../my-matches.js";
import { onNotice } from "../notices.js";
import { pageData, part, visitor } from "../page.js";
import { connectOffers } from "./offers.js";
import { matchRow, queueRow, updateList } from "./rows.js";

/** @import { Match } from "../match/contract.js" */
/** @import { Game } from "../tables/games.js" */
/** @import { Offer } from "./offers.js" */

/** However busy the lobby is, it is fetched no more often than this. */
const LEAST_GAP_MS = 1500;
/** People come and go, and turns pass in live matches, with no notice. */
const REFRESH_MS = 15_000;

/** @type {{games: Record<string, Game>, offers: Offer[]}} */
const { games, offers } = pageData("home-page");
const offersByLadder = Object.fromEntries(offers.map((offer) => [offer.ladder, offer]));

/** @param {{name: string, guest: boolean, bot: boolean}} person */
function personRow({ name, guest, bot }) {
  const path = encodeURIComponent(name);
  const challenge = {
    class: "button small",
    href: `/new/?opponent=${path}`,
    "aria-label": _("Challenge %(name)s", { name }),
  };
  return html(
    "li",
    {},
    html("span", { class: "dot online" }),
    html(
      "a",
      { class: "grow", href: `/players/${path}/` },
      name,
      " ",
      (guest || bot) && html("span", { class: "badge" }, bot ? _("Bot") : _("Guest")),
    ),
    name === visitor()?.name
      ? html("small", { class: "soft" }, _("You"))
      : html("a", challenge, icon("swords"), _("Challenge")),
  );
}

async function loadLobby() {
  const response = await fetch("/lobby.json");
  if (!response.ok) return;
  const { online, people, queues, tables, watch } = await response.json();
  const rows = (/** @type {Match[]} */ matches) => matches.map((match) => matchRow(match, games));
  const waiting = queues.map((/** @type {any} */ queue) => queueRow(queue, offersByLadder[queue.ladder]));
  updateList(part("open-tables"), [...waiting, ...rows(tables)]);
  updateList(part("to-watch"), rows(watch));
  updateList(part("people"), people.map(personRow));
  Object.assign(part("online-count"), { textContent: _("%(count)s online", { count: online }), hidden: !online });
}

let loading = false;
let outdated = false;

async function refreshLobby() {
  outdated = true;
  if (loading) return;
  loading = true;
  while (outdated && !document.hidden) {
    outdated = false;
    // While the site is out of reach the lists stay as they are; the socket's return refreshes them.
    await loadLobby().catch((error) => error instanceof TypeError || reportError(error));
    await new Promise((resolve) => setTimeout(resolve, LEAST_GAP_MS));
  }
  loading = false;
}

function refreshAll() {
  if (document.hidden) return;
  void refreshLobby();
  void refreshMyMatches();
}

connectOffers(offers);
watchMyMatches((matches) => {
  part("mine").hidden = !matches.length;
  updateList(
    part("my-matches"),
    matches.map((match) => matchRow(match, games)),
  );
  flagTitle(matches.some(isMyTurn) ? _("Your turn") : null);
});
onNotice(({ type }) => ["ready", "lobby", "apart"].includes(type) && refreshLobby());
setInterval(refreshAll, REFRESH_MS);
document.addEventListener("visibilitychange", refreshAll);
