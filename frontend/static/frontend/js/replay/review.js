// The review of a match: winning chances, and the decisions that cost the most.

import { api, ApiError } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { showPrompt } from "../match/board-host.js";
import { absenceNotes } from "../match/ending.js";
import { seatName } from "../match/labels.js";
import { pause } from "../match/playback.js";
import { setDrawer } from "../match/sidebar/tabs.js";
import { byId } from "../page.js";
import { chancesChart, percent } from "./chart.js";

/** @import { ReplayPlayer } from "./replay-player.js" */
/** @typedef {{number: number, seat: number, played: string, better: string, cost: number}} Mistake */

const POLL_MS = 2000;

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake} mistake
 */
function mistakeItem(replay, { number, seat, played, better, cost }) {
  const detail = html("span", { class: "mistake-detail", role: "status" });
  const show = async () => {
    await replay.goTo(number - 1);
    if (replay.at !== number - 1) return;
    // `showMove` needs the position before the move to be on the board.
    const was = _("Played: %(move)s", { move: replay.board.showMove(played, seat) });
    replay.board.render(replay.matchAt(number - 1));
    const instead = _("Better: %(move)s", { move: replay.board.showMove(better, seat) });
    detail.replaceChildren(html("span", {}, was), html("strong", {}, instead));
    showPrompt(instead);
    setDrawer(false);
  };
  const title = _("Move %(number)s, %(name)s", { number, name: seatName(replay.match, seat) });
  const button = html(
    "button",
    { onclick: show },
    html("span", { class: "grow" }, title),
    html("span", { class: "badge bad" }, `−${percent(cost)}`),
  );
  return html("li", { "data-seat": seat }, button, detail);
}

/** @param {ReplayPlayer} replay */
function absences({ match }) {
  const sentences = absenceNotes(match).map((note) => note.sentence);
  const scope = _("The chances are those of the seats. Only a player's own moves are judged.");
  return sentences.length ? [html("p", { class: "soft" }, [...sentences, scope].join(" "))] : [];
}

/** @param {ReplayPlayer} replay */
async function load(replay) {
  const panel = byId("review");
  panel.replaceChildren(
    html("p", { class: "empty", role: "status" }, _("The bots are going over the match. This can take a few minutes.")),
  );
  const route = `matches/${replay.match.id}/review/`;
  try {
    let review = await api("POST", route);
    while (review.status !== "ready") {
      await pause(POLL_MS);
      review = await api(review.status === "none" ? "POST" : "GET", route);
    }
    /** @type {Mistake[]} */
    const mistakes = review.mistakes;
    panel.replaceChildren(
      html("h2", {}, _("Winning chances")),
      chancesChart(replay, review.chances, mistakes),
      ...absences(replay),
      html("h2", {}, _("Costliest decisions")),
      html(
        "p",
        { class: "soft" },
        mistakes.length
          ? _("Choose one to see the better move on the board.")
          : _("The bots found nothing to improve."),
      ),
      html(
        "ul",
        { class: "mistakes" },
        mistakes.map((mistake) => mistakeItem(replay, mistake)),
      ),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const again = html("button", { class: "button", onclick: () => load(replay) }, _("Try again"));
    panel.replaceChildren(html("p", { class: "message error", role: "alert" }, error.message), again);
  }
}

/**
 * A review is expensive to compute, so it is requested only when its tab is opened.
 * @param {ReplayPlayer} replay
 */
export function connectReview(replay) {
  const tab = byId("review-tab");
  if (tab.ariaSelected === "true") void load(replay); // It was opened while the replay was loading.
  else tab.addEventListener("tab-shown", () => load(replay), { once: true });
}
