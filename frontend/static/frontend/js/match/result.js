// The screen at the end of a match.

import { api } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { byId, visitor } from "../page.js";
import { goToMatch } from "../site/notifications.js";
import { sound } from "../sound.js";
import { attempt } from "../toast.js";
import { hasBlock } from "./blocked-players.js";
import { endingReason, resultTitle } from "./ending.js";
import { ratingOf, seatName, shield } from "./labels.js";
import { nextMatchLink } from "./toolbar/next-match.js";

/** @import { Board, Match, Seat } from "./contract.js" */

const CREST = new URL("../../art/crest.svg", import.meta.url).pathname;

/** @param {Seat} seat */
function ratingChange(seat) {
  const change = seat.rating_change;
  if (seat.rating === null || change === null) return null;
  return html(
    "span",
    { class: "rating-change" },
    `${ratingOf({ ...seat, rating: seat.rating + change })} `,
    html(
      "strong",
      { class: change > 0 ? "good" : change < 0 ? "bad" : "" },
      `${change < 0 ? "−" : change ? "+" : "±"}${Math.abs(change)}`,
    ),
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
      ratingChange(match.seats[seat]),
    );
  return html("ol", { class: "podium" }, order.map(row));
}

/** @param {Match} match */
function choices(match) {
  const played = match.seat !== null || match.seats.some((seat) => seat.name === visitor()?.name);
  const rematch = attempt(async () => goToMatch((await api("POST", `matches/${match.id}/rematch/`)).id));
  const queue = attempt(async () => {
    const place = await api("POST", "queue/", { ladder: match.ladder, clock: match.clock.name });
    if (place.match) goToMatch(place.match);
    else location.assign("/");
  });
  return html(
    "div",
    { class: "result-choices" },
    played &&
      !hasBlock(match) &&
      html(
        "button",
        { class: "button primary", onclick: rematch },
        icon("again"),
        match.rematch ? _("Join the rematch") : _("Rematch"),
      ),
    !played &&
      match.rematch &&
      html("a", { class: "button primary", href: `/matches/${match.rematch}/` }, _("Watch the rematch")),
    played && match.ladder && html("button", { class: "button", onclick: queue }, icon("swords"), _("New opponent")),
    match.status === "over" &&
      html("a", { class: "button", href: `/matches/${match.id}/replay/` }, icon("chart"), _("Replay and review")),
    nextMatchLink(),
    html("a", { class: "button", href: "/" }, icon("home"), _("Back to the hall")),
  );
}

export class ResultScreen {
  #content = html("div", { class: "result-body" });
  #penaltyWarning = html("p", { class: "message error", role: "status", hidden: true });
  #title = "";
  #decided = false;

  constructor() {
    byId("show-result").addEventListener("click", () => this.#open());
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
      match.places && html("div", { class: "result-summary" }, board.summary(match)),
      guest &&
        html("p", {}, html("a", { href: "/accounts/signup/" }, _("Sign up to keep your games and play ranked."))),
      choices(match),
    ];
    this.#content.replaceChildren(...parts.filter((node) => node instanceof Node));
    byId("show-result").hidden = false;
    if (justNow && match.seat !== null) sound(match.places?.[match.seat] === 1 ? "won" : "over");
    if (first) this.#open();
    if (first) void this.#showPenaltyWarning(match);
  }

  /** @param {Match} match */
  async #showPenaltyWarning(match) {
    const own = match.seats.find((seat) => seat.name === visitor()?.name);
    const abandoned = match.ladder && own?.left && (match.status === "aborted" || own.level || own.left === "timeout");
    const warning = abandoned && (await api("GET", "queue/").catch(() => null))?.warning;
    if (warning) Object.assign(this.#penaltyWarning, { textContent: warning, hidden: false });
  }

  #open() {
    const dialog = openDialog(this.#title, [this.#content], "result");
    if (this.#decided)
      dialog.querySelector("h2")?.before(html("img", { class: "crest", src: CREST, alt: "", width: 240, height: 72 }));
  }
}
