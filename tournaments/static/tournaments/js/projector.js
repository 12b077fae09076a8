// The large view. Nobody scrolls a wall, so what does not fit is shown a page at a time.

import { html } from "../../frontend/js/dom.js";
import { _ } from "../../frontend/js/i18n.js";
import { byId } from "../../frontend/js/page.js";
import { patch } from "../../frontend/js/patch.js";
import { roundTitle } from "./labels.js";
import { LiveTournament } from "./live-tournament.js";
import { showPhase } from "./phase.js";
import { entrantList, podium, standingsTable } from "./standings.js";
import { byeNote, tableCards } from "./tables.js";

const PAGE_MS = 8000;
const MOST_ON_A_PAGE = 30;

const live = new LiveTournament({ projected: true });
let turned = 0;

/**
 * @template Item
 * @param {HTMLElement} panel
 * @param {string} title
 * @param {Item[]} items
 * @param {(shown: Item[]) => (Node | false)[]} content
 */
function showPage(panel, title, items, content) {
  /**
   * @param {number} size
   * @param {number} page
   */
  const fill = (size, page) => {
    const pages = Math.ceil(items.length / size) || 1;
    const first = (page % pages) * size;
    const heading = html("h2", {}, title, pages > 1 && html("small", {}, `${(page % pages) + 1}/${pages}`));
    patch(panel, [heading, ...content(items.slice(first, first + size))]);
  };
  let size = Math.max(1, Math.min(items.length, MOST_ON_A_PAGE));
  for (fill(size, 0); size > 1 && panel.scrollHeight > panel.clientHeight; ) fill(--size, 0);
  fill(size, turned);
}

function draw() {
  const tournament = live.data;
  const round = tournament.rounds.at(-1);
  const steps = podium(tournament);
  byId("invitation").hidden = Boolean(round) || tournament.status === "cancelled";
  byId("late-entry").hidden = !round || tournament.status !== "running" || round.number >= tournament.planned_rounds;
  byId("rounds").hidden = !round;
  const title = round ? _("Standings") : _("Players: %(count)s", { count: tournament.players });
  showPage(byId("standings-panel"), title, tournament.standings, (lines) => [
    (round ? standingsTable : entrantList)(tournament, lines, null),
  ]);
  if (steps) patch(byId("rounds"), [steps]);
  else if (round)
    showPage(byId("rounds"), roundTitle(round), round.tables, (tables) => [tableCards(tables, null, () => []), byeNote(round)]);
}

/** A laptop would otherwise go dark in the middle of a round. A hidden page loses the lock. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => null);
}

showPhase(live);
live.watch(draw);
setInterval(() => (turned++, draw()), PAGE_MS);
addEventListener("resize", draw);
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
