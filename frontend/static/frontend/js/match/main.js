// The entry point of the match page.

import { api } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { pageData, byId } from "../page.js";
import { markMatchSeen } from "../site/notifications.js";
import { holdSpreadActions } from "../spread-out.js";
import { toast } from "../toast.js";
import { loadBoard, showPrompt } from "./board-host.js";
import { readClock } from "./clocks.js";
import { rememberCommitment } from "./commitments.js";
import { Connection } from "./connection.js";
import { LiveMatch } from "./live-match.js";
import { Chat } from "./sidebar/chat.js";
import { strikeRule } from "./sidebar/timeouts.js";
import { StandingOrders } from "./standing-orders.js";
import { drawTableBar } from "./table-bar.js";
import { connectToolbar } from "./toolbar/buttons.js";
import { watchOtherMatches } from "./toolbar/next-match.js";
import { connectPlayerActions, updatePlayerActions } from "./toolbar/player-actions.js";
import { TimeLimit } from "./toolbar/time-limit.js";
import { showTournament } from "./tournament.js";
import { alertOnChange, warnIfTimeIsLow } from "./turn-alerts.js";

/** @import { Status } from "./connection.js" */
/** @import { Match } from "./contract.js" */
/** @import { Order } from "./standing-orders.js" */

const TICK_MS = 250;

/** @type {{id: string, game: string, orders: Order[], options: Record<string, unknown>}} */
const page = pageData("match-page");
/** @type {Match | null} */
let previous = null;

const orders = new StandingOrders(page.orders);
const liveMatch = new LiveMatch((move, version) => connection.play(move, version), { orders, timeLeft, askForTime });
const timeLimit = new TimeLimit((sentence) => liveMatch.note(sentence));
const chat = new Chat(page.id);
const connection = new Connection(page.id, {
  update(update) {
    const { match } = update;
    // The server wrote the table's rules and orders into the page, and a start on a smaller board outdates them.
    if (Object.entries(page.options).some(([name, value]) => JSON.stringify(value) !== JSON.stringify(match.options[name])))
      return location.reload();
    alertOnChange(previous, match);
    const begun = match.status === "running" && previous?.status !== "running";
    previous = match;
    if (begun) markSeenIfVisible();
    rememberCommitment(match);
    updatePlayerActions(match);
    orders.follow(match);
    drawTableBar(match);
    chat.follow(match, Boolean(update.snapshot), connection.refreshWithin);
    liveMatch.add(update);
  },
  chat: (frame) => chat.receive(frame.message),
  refused: (sentence) => toast(sentence, { tone: "error" }),
  status: showStatus,
  accessDenied(sentence) {
    showPrompt(sentence);
    byId("reconnecting").hidden = true;
    byId("waiting-choices").replaceChildren(html("a", { class: "button primary", href: "/" }, _("Back to the hall")));
  },
});

/** @param {Status} status */
function showStatus(status) {
  holdSpreadActions(status !== "up");
  const notice = byId("reconnecting");
  notice.hidden = status === "up";
  notice.classList.toggle("error", status !== "recovering");
  for (const line of notice.querySelectorAll("span")) line.hidden = line.dataset.status !== status;
}

/** @returns {number | null} */
function timeLeft() {
  const match = connection.latest;
  const clock = match && match.seat !== null && match.clocks[match.seat];
  return clock && clock.running ? (readClock(clock, connection.elapsed)?.remaining ?? null) : null;
}

function askForTime() {
  // If the request fails, the time shown stays as it was, which is all that the player needs to know.
  if (timeLeft() !== null) api("POST", `matches/${page.id}/more-time/`).catch(() => {});
}

// A hidden tab does not count as seeing the match, so that the tab the player is looking at still notifies them.
function markSeenIfVisible() {
  if (previous?.status === "running" && !document.hidden) markMatchSeen(page.id);
}

// Start the board's module while the socket connects. A failure is reported when the board is mounted.
loadBoard(page.game).catch(() => {});
document.addEventListener("visibilitychange", markSeenIfVisible);
connectToolbar(
  () => page.game,
  () => liveMatch.board,
  () => connection.latest && strikeRule(connection.latest),
  () => orders.switches(),
);
connectPlayerActions(liveMatch, () => connection.latest);
watchOtherMatches(page.id);
showTournament();

setInterval(() => {
  const match = connection.latest;
  if (!match) return;
  const elapsed = connection.elapsed;
  for (const panel of liveMatch.panels) {
    const timed = match.status === "running" && !match.seats[panel.seat].level;
    panel.tick(timed ? match.clocks[panel.seat] : undefined, elapsed);
  }
  warnIfTimeIsLow(match, elapsed);
  if (liveMatch.board) timeLimit.tick(match, elapsed);
}, TICK_MS);
