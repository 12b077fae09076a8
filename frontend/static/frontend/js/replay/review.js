// The review of a match: winning chances, and the decisions that cost the most.

import { api, ApiError } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { seatName } from "../match/names.js";
import { pause } from "../match/playback.js";
import { setDrawer } from "../match/side.js";
import { showPrompt } from "../match/stage.js";
import { part } from "../page.js";
import { chancesChart, percent } from "./chart.js";

/** @import { Player } from "./player.js" */
/** @typedef {{number: number, seat: number, played: string, better: string, cost: number}} Mistake */

const POLL_MS = 2000;

/**
 * @param {Player} player
 * @param {Mistake} mistake
 */
function mistakeItem(player, { number, seat, played, better, cost }) {
  const detail = html("span", { class: "mistake-detail", role: "status" });
  const show = async () => {
    await player.goTo(number - 1);
    if (player.at !== number - 1) return;
    // A move can be put into words only on the position that it was made in.
    const was = _("Played: %(move)s", { move: player.board.showMove(played, seat) });
    player.board.render(player.matchAt(number - 1));
    const instead = _("Better: %(move)s", { move: player.board.showMove(better, seat) });
    detail.replaceChildren(html("span", {}, was), html("strong", {}, instead));
    showPrompt(instead);
    setDrawer(false);
  };
  const title = _("Move %(number)s, %(name)s", { number, name: seatName(player.match, seat) });
  const button = html(
    "button",
    { onclick: show },
    html("span", { class: "grow" }, title),
    html("span", { class: "badge bad" }, `−${percent(cost)}`),
  );
  return html("li", { "data-seat": seat }, button, detail);
}

/** @param {Player} player */
async function load(player) {
  const panel = part("review");
  panel.replaceChildren(
    html("p", { class: "empty", role: "status" }, _("The bots are going over the match. This can take a few minutes.")),
  );
  const route = `matches/${player.match.id}/review/`;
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
      chancesChart(player, review.chances, mistakes),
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
        mistakes.map((mistake) => mistakeItem(player, mistake)),
      ),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const again = html("button", { class: "button", onclick: () => load(player) }, _("Try again"));
    panel.replaceChildren(html("p", { class: "message error", role: "alert" }, error.message), again);
  }
}

/**
 * A review is work for the server, so it is asked for only when its tab is opened.
 * @param {Player} player
 */
export function offerReview(player) {
  part("review-tab").addEventListener("tab-shown", () => load(player), { once: true });
}
