// The screen at the end of a match.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _, listOf } from "../i18n.js";
import { icon } from "../icons.js";
import { reviewUnread } from "../inbox/unread.js";
import { byId, visitor } from "../page.js";
import { goToMatch } from "../site/notifications.js";
import { sound } from "../sound.js";
import { attempt } from "../toast.js";
import { endingReason, resultTitle } from "./ending.js";
import { botTitle, ratingOf, seatName, shield, signed } from "./labels.js";
import { NextStep } from "./next-step.js";
import { closingRemark } from "./phrases.js";
import { hasPlayed, RematchOffer } from "./rematch.js";
import { nextMatchLink } from "./toolbar/next-match.js";
import { backToTournament } from "./tournament.js";

/** @import { Board, Match, Seat } from "./contract.js" */

const CREST = new URL("../../art/crest.svg", import.meta.url).pathname;

/** @param {Seat} seat */
function ratingChange(seat) {
  const change = seat.rating_change;
  if (seat.rating === null || change === null) return null;
  return html(
    "span",
    { class: "rating-change" },
    `${ratingOf(seat)} `,
    html("strong", { class: change > 0 ? "good" : change < 0 ? "bad" : "" }, signed(change)),
  );
}

/**
 * @param {Match} match
 * @param {number[]} places
 */
function podium(match, places) {
  const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const row = (/** @type {number} */ seat) =>
    html(
      "li",
      { class: places[seat] === 1 ? "winner" : null, value: places[seat] },
      html("span", { class: "place" }, places[seat]),
      shield(match, seat),
      html("span", { class: "grow" }, html("bdi", {}, seatName(match, seat)), " ", places[seat] === 1 && icon("crown")),
      match.seats[seat].character && html("small", { class: "soft" }, botTitle(match.seats[seat].level)),
      ratingChange(match.seats[seat]),
    );
  return html("ol", { class: "podium" }, order.map(row));
}

/**
 * @param {Match} match
 * @returns {string[]} Why a rated match left a rating as it was. Aborted and annulled ones say so in their ending.
 */
function ratingNotes(match) {
  if (!match.ladder || !match.places || match.annulled) return [];
  if (match.seats.every((seat) => seat.rating === null))
    return [_("No rating changes, because people and bots played together.")];
  const names = (/** @type {string} */ reason) =>
    listOf(match.seats.flatMap((seat, number) => (seat.rating_reason === reason ? [seatName(match, number)] : [])));
  const [repeated, expected] = [names("repeated"), names("expected")];
  return [
    repeated &&
      _("±0 for %(names)s: after five wins over the same player in 24 hours, further wins are not rated.", {
        names: repeated,
      }),
    expected &&
      _("±0 for %(names)s: the result was so close to what the ratings predicted that the change rounds to nothing.", {
        names: expected,
      }),
  ].filter(Boolean);
}

/** @param {Match} match */
function otherChoices(match) {
  const queue = attempt(async () => {
    const place = await api("POST", "queue/", { ladder: match.ladder, clock: match.clock.name });
    if (place.match) goToMatch(place.match);
    else location.assign("/");
  });
  const search = html("button", { class: "button", onclick: queue }, icon("swords"), _("New opponent"));
  return [
    backToTournament() ?? (hasPlayed(match) && match.ladder && search),
    match.status === "over" &&
      html("a", { class: "button", href: `/matches/${match.id}/replay/?tab=review` }, icon("chart"), _("Replay and review")),
    nextMatchLink(),
    html("a", { class: "button", href: "/" }, icon("home"), _("Back to the hall")),
  ].filter((node) => node instanceof Node);
}

export class ResultScreen {
  #body = html("div", { class: "result-body" });
  #rematchStatus = html("p", { class: "message rematch-status", role: "status" });
  #buttons = html("div", { class: "result-buttons" });
  #rematch = new RematchOffer(() => this.#drawChoices());
  /** @type {Match | null} */
  #match = null;
  #penaltyWarning = html("p", { class: "message error", role: "status", hidden: true });
  #nextStep = new NextStep();
  #title = "";
  #decided = false;

  constructor() {
    byId("show-result").addEventListener("click", () => {
      this.#open();
      void this.#rematch.refresh(); // A spectator gets no notices about the rematch.
    });
  }

  /**
   * The first call opens the dialog. Later calls, such as for a rematch offer, only update its content.
   * @param {Match} match
   * @param {Board} board
   * @param {boolean} justNow
   */
  draw(match, board, justNow) {
    const first = !this.#title;
    this.#title = resultTitle(match);
    this.#decided = match.places !== null;
    const guest = match.seat !== null && visitor()?.guest;
    const parts = [
      endingReason(match) && html("p", { class: "soft" }, endingReason(match)),
      this.#penaltyWarning,
      match.places && podium(match, match.places),
      closingRemark(match),
      ...ratingNotes(match).map((note) => html("p", { class: "soft rating-note" }, note)),
      this.#nextStep.element,
      match.places && html("div", { class: "result-summary" }, board.summary(match)),
      guest &&
        html("p", {}, html("a", { href: "/accounts/signup/" }, _("Sign up to keep your games and play ranked."))),
    ];
    this.#body.replaceChildren(...parts.filter((node) => node instanceof Node));
    this.#match = match;
    this.#rematch.follow(match);
    this.#drawChoices();
    byId("show-result").hidden = false;
    if (justNow && match.seat !== null) sound(match.places?.[match.seat] === 1 ? "won" : "over");
    // The call to the next match is urgent, so the result must not cover it.
    if (first && !document.querySelector("dialog.match-ready")) this.#open();
    if (first) void this.#showPenaltyWarning(match);
    if (first) void this.#nextStep.load(match);
  }

  #drawChoices() {
    if (!this.#match) return;
    const sentence = this.#rematch.sentence();
    if (this.#rematchStatus.textContent !== sentence) this.#rematchStatus.textContent = sentence;
    const focused = this.#buttons.contains(document.activeElement) ? document.activeElement?.textContent : null;
    const buttons = [...this.#rematch.buttons(this.#match), ...otherChoices(this.#match)];
    this.#buttons.replaceChildren(...buttons);
    buttons.find((button) => button.textContent === focused)?.focus();
  }

  /** @param {Match} match */
  async #showPenaltyWarning(match) {
    const own = match.seats.find((seat) => seat.name === visitor()?.name);
    const abandoned = match.ladder && own?.left && (match.status === "aborted" || own.level || own.left === "timeout");
    const warning = abandoned && (await api("GET", "queue/").catch(() => null))?.warning;
    if (warning) Object.assign(this.#penaltyWarning, { textContent: warning, hidden: false });
  }

  #open() {
    const choices = html("div", { class: "result-choices" }, this.#rematchStatus, this.#buttons);
    const dialog = openDialog(this.#title, [this.#body, choices], "result");
    reviewUnread();
    if (this.#decided)
      dialog.querySelector("h2")?.before(html("img", { class: "crest", src: CREST, alt: "", width: 240, height: 72 }));
  }
}
