// The front page.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { pageData, byId, visitor } from "../page.js";
import { setTitleAlert } from "../site/browser-alerts.js";
import { isMyTurn, refreshMyMatches, watchMyMatches } from "../site/my-matches.js";
import { onNotice } from "../site/notices.js";
import { matchRow, queueRow, updateList } from "./match-rows.js";
import { connectQuickStartCards } from "./quick-start.js";

/** @import { Match } from "../match/contract.js" */
/** @import { Game } from "../new-table/games.js" */
/** @import { QuickStartCard } from "./quick-start.js" */

/** The lobby is fetched at most this often, however many notices arrive. */
const MIN_INTERVAL_MS = 1500;
/** The page also polls, because no notice is sent when people come online or when turns pass in live matches. */
const REFRESH_MS = 15_000;

/** @type {{games: Record<string, Game>, cards: QuickStartCard[]}} */
const { games, cards } = pageData("home-page");
const cardsByLadder = Object.fromEntries(cards.map((card) => [card.ladder, card]));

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
  const waiting = queues.map((/** @type {any} */ queue) => queueRow(queue, cardsByLadder[queue.ladder]));
  updateList(byId("open-tables"), [...waiting, ...rows(tables)]);
  updateList(byId("to-watch"), rows(watch));
  updateList(byId("people"), people.map(personRow));
  Object.assign(byId("online-count"), { textContent: _("%(count)s online", { count: online }), hidden: !online });
}

let loading = false;
let outdated = false;

async function refreshLobby() {
  outdated = true;
  if (loading) return;
  loading = true;
  while (outdated && !document.hidden) {
    outdated = false;
    // If the site is unreachable, keep the old lists. They are refreshed when the socket reconnects.
    await loadLobby().catch((error) => error instanceof TypeError || reportError(error));
    await new Promise((resolve) => setTimeout(resolve, MIN_INTERVAL_MS));
  }
  loading = false;
}

function refreshAll() {
  if (document.hidden) return;
  void refreshLobby();
  void refreshMyMatches();
}

connectQuickStartCards(cards, games);
watchMyMatches((matches) => {
  byId("mine").hidden = !matches.length;
  updateList(
    byId("my-matches"),
    matches.map((match) => matchRow(match, games)),
  );
  setTitleAlert(matches.some(isMyTurn) ? _("Your turn") : null);
});
onNotice(({ type }) => ["ready", "lobby", "apart"].includes(type) && refreshLobby());
setInterval(refreshAll, REFRESH_MS);
document.addEventListener("visibilitychange", refreshAll);
