// The review of a match: one seat's costliest decisions, the winning chances, and luck beside play.

import { api, ApiError } from "../api.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { absenceNotes } from "../match/ending.js";
import { seatName } from "../match/labels.js";
import { pause } from "../match/playback.js";
import { setDrawer, showTab } from "../match/sidebar/tabs.js";
import { byId } from "../page.js";
import { connectCaption } from "./caption.js";
import { chancesChart } from "./chart.js";
import { decisionList } from "./decisions.js";
import { allSeats, seatDetails, seatMarks } from "./summary.js";

/** @import { Mistake } from "./decisions.js" */
/** @import { ReplayPlayer } from "./replay-player.js" */
/** @import { SeatSummary } from "./summary.js" */
/** @typedef {{chances: number[][], mistakes: Mistake[], other_errors?: Mistake[], summary?: SeatSummary[], updating?: boolean}} Review */

const POLL_MS = 2000;
const USUAL_WAIT_MS = 30_000;

/** @param {Review} review */
const errorsIn = ({ mistakes, other_errors = [] }) => [...mistakes, ...other_errors];

/** @param {SeatSummary} [summary] */
function nothingListed(summary) {
  const isPerfect = Math.round(100 * (summary?.quality ?? 1)) === 100;
  const words = isPerfect ? _("The bots found nothing to improve.") : _("The bots found only slight inaccuracies.");
  return html("p", { class: "soft" }, words);
}

function waitingNotice() {
  const usual = _("The bots are going over the match. This usually takes less than half a minute.");
  const late = _("This is taking longer, because the match is long or the site is busy. You can leave and come back: the bots carry on.");
  const notice = html("p", { class: "empty", role: "status" }, usual);
  setTimeout(() => (notice.textContent = late), USUAL_WAIT_MS);
  return notice;
}

/** @param {ReplayPlayer} replay */
function absences({ match }) {
  const sentences = absenceNotes(match).map((note) => note.sentence);
  const scope = _("The chances are those of the seats. Only a player's own moves are judged.");
  return sentences.length ? [html("p", { class: "soft" }, [...sentences, scope].join(" "))] : [];
}

/**
 * For a visitor who did not play: the person with the costliest decision, or else any person, or else any seat.
 * @param {ReplayPlayer} replay
 * @param {Review} review
 */
function mostTelling({ match }, review) {
  const worst = errorsIn(review).sort((first, second) => second.cost - first.cost).map(({ seat }) => seat);
  const seats = [...worst, ...match.seats.keys()];
  return seats.find((seat) => match.seats[seat].kind !== "house") ?? seats[0];
}

class ReviewPanel {
  /** @type {number | null} */
  #chosen;

  /**
   * @param {ReplayPlayer} replay
   * @param {number | null} ownSeat
   */
  constructor(replay, ownSeat) {
    this.replay = replay;
    this.ownSeat = this.#chosen = ownSeat;
  }

  async load() {
    byId("review").replaceChildren(waitingNotice());
    const route = `matches/${this.replay.match.id}/review/`;
    try {
      let review = await api("POST", route);
      while (review.status !== "ready") {
        await pause(POLL_MS);
        review = await api(review.status === "none" ? "POST" : "GET", route);
      }
      this.#draw(review);
      if (!review.updating) return;
      while (review.updating) {
        await pause(POLL_MS);
        review = await api("GET", route);
      }
      this.#draw(review);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const again = html("button", { class: "button", onclick: () => this.load() }, _("Try again"));
      byId("review").replaceChildren(html("p", { class: "message error", role: "alert" }, error.message), again);
    }
  }

  /** @param {Review} review */
  #draw(review) {
    const { replay } = this;
    const [decisions, details] = [html("div"), html("div")];
    const chart = chancesChart(replay, review.chances, errorsIn(review));
    const choose = (/** @type {number} */ seat) => {
      this.#chosen = seat;
      const summary = review.summary?.[seat];
      const mistakes = errorsIn(review).filter((mistake) => mistake.seat === seat);
      const { list, open } = decisionList(replay, mistakes, seat === this.ownSeat);
      decisions.replaceChildren(
        ...(summary ? [seatMarks(summary)] : []),
        html("h2", {}, _("Costliest decisions")),
        mistakes.length ? list : nothingListed(summary),
      );
      details.replaceChildren(...(summary ? seatDetails(summary) : []));
      for (const part of chart.querySelectorAll(".chart [data-seat]"))
        part.classList.toggle("other-seat", part.getAttribute("data-seat") !== `${seat}`);
      return open;
    };

    const options = replay.match.seats.map((_seat, seat) => {
      const name = seatName(replay.match, seat);
      return html("option", { value: seat }, seat === this.ownSeat ? _("%(name)s (you)", { name }) : name);
    });
    const select = html("select", { id: "review-seat", onchange: () => choose(select.selectedIndex)() }, options);
    select.selectedIndex = this.#chosen ?? mostTelling(replay, review);
    const updating = _("This review is older. The bots are going over the match again, to bring it up to date.");
    byId("review").replaceChildren(
      ...(review.updating ? [html("p", { class: "soft", role: "status" }, updating)] : []),
      html("label", { class: "review-seat" }, _("Player"), select),
      decisions,
      html("h2", {}, _("Winning chances")),
      chart,
      ...absences(replay),
      ...(review.summary ? [html("h2", {}, _("Luck and play")), details, ...allSeats(replay.match, review.summary)] : []),
    );
    const open = choose(select.selectedIndex);
    // Whoever is already looking at some other move is left there.
    const isHere = errorsIn(review).some(({ number, seat }) => number === replay.at + 1 && seat === this.#chosen);
    if (replay.playing) return;
    if (replay.at === 0) void open();
    else if (isHere) void open(replay.at + 1);
  }
}

/**
 * A review is expensive to compute, so it is requested only when its tab is opened, or the URL asks for that.
 * @param {ReplayPlayer} replay
 * @param {number | null} ownSeat
 */
export function connectReview(replay, ownSeat) {
  const [tab, panel] = [byId("review-tab"), new ReviewPanel(replay, ownSeat)];
  connectCaption(replay);
  if (new URLSearchParams(location.search).get("tab") === "review") {
    showTab("review");
    setDrawer(true);
  }
  if (tab.ariaSelected === "true") void panel.load();
  else tab.addEventListener("tab-shown", () => panel.load(), { once: true });
}
