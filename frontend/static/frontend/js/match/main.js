// The page of a match.

import { noteArrival } from "../calls.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { pageData, part } from "../page.js";
import { toast } from "../toast.js";
import { callPlayer, warnOfTime } from "./attention.js";
import { Chat } from "./chat.js";
import { rememberCommitment } from "./commitments.js";
import { Connection } from "./connection.js";
import { watchOtherGames } from "./next-game.js";
import { connectOptions, offerOptions } from "./options.js";
import { loadBoard, showPrompt } from "./stage.js";
import { strikeRule } from "./strikes.js";
import { Table } from "./table.js";
import { connectTools } from "./tools.js";

/** @import { Match } from "./contract.js" */

const TICK_MS = 250;

/** @type {{id: string, game: string}} */
const page = pageData("match-page");
/** @type {Match | null} */
let previous = null;

const table = new Table((move, version) => connection.play(move, version));
const chat = new Chat(page.id);
const connection = new Connection(page.id, {
  update(update) {
    const { match } = update;
    callPlayer(previous, match);
    const begun = match.status === "running" && previous?.status !== "running";
    previous = match;
    if (begun) arrive();
    rememberCommitment(match);
    offerOptions(match);
    chat.follow(match, Boolean(update.snapshot));
    table.add(update);
  },
  chat: (frame) => chat.hear(frame.message),
  refused: (sentence) => toast(sentence, { tone: "error" }),
  status: (connected) => (part("reconnecting").hidden = connected),
  shutOut(sentence) {
    showPrompt(sentence);
    part("reconnecting").hidden = true;
    part("waiting-choices").replaceChildren(html("a", { class: "button primary", href: "/" }, _("Back to the hall")));
  },
});

// A table in a tab that is out of sight does not count: the player is to be called wherever they are looking.
function arrive() {
  if (previous?.status === "running" && !document.hidden) noteArrival(page.id);
}

// Fetched while the socket connects, not after.
void loadBoard(page.game);
document.addEventListener("visibilitychange", arrive);
connectTools(
  () => page.game,
  () => table.board,
  () => connection.latest && strikeRule(connection.latest),
);
connectOptions(table, () => connection.latest);
watchOtherGames(page.id);

setInterval(() => {
  const match = connection.latest;
  if (!match) return;
  const elapsed = (performance.now() - connection.receivedAt) / 1000;
  for (const panel of table.panels) {
    const timed = match.status === "running" && !match.seats[panel.seat].level;
    panel.tick(timed ? match.clocks[panel.seat] : undefined, elapsed);
  }
  warnOfTime(match, elapsed);
}, TICK_MS);
