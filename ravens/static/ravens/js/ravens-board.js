// The state of the board, and the method that draws all of its parts from that state.

import { html } from "../../frontend/js/dom.js";
import { _ } from "../../frontend/js/i18n.js";
import { patch } from "../../frontend/js/patch.js";
import { ravenPicture } from "./art.js";
import { Guide } from "./controls/guide.js";
import { hand, keysTaken, piles } from "./controls/hand.js";
import { standing } from "./controls/standings.js";
import { tieNotice } from "./controls/tie-notice.js";
import { controls, tray } from "./controls/tray.js";
import { actionOf, journeyOf } from "./moves.js";
import { Path } from "./path/path.js";
import { spotsOf, targetsOf } from "./path/targets.js";
import { predict, rearranged } from "./predict.js";
import { lastTurnNotice, promptFor } from "./text/prompts.js";

/** @import { Choice, Host, Match, Target, View } from "./types.js" */

/** @param {string} label */
const seatParts = (label) => ({
  name: html("p", { class: "rv-owner" }),
  hand: html("div", { class: "rv-hand", role: "group", "aria-label": label }),
  piles: html("div", { class: "rv-piles" }),
});

export class RavensBoard {
  /** @type {Match | null} */
  match = null;
  /** @type {{move: string, shown?: Promise<unknown>}[]} The player's moves that the server has not answered yet. */
  sent = [];
  /** @type {Choice} */
  choice = {};
  /** @type {{move?: string, held?: string}} The move and the card under the pointer or the keyboard focus. */
  pointed = {};
  /** @type {{move: string, seat: number} | null} */
  hint = null;
  /** @type {Target[]} */
  targets = [];
  /** @type {string[]} Cards that were clicked while an earlier move was being sent. */
  queued = [];
  /** Whether the last input came from a touch screen. */
  usingTouch = false;

  path = new Path();
  near = seatParts(_("Hand"));
  far = seatParts(_("The other hand"));
  tray = html("div", { class: "rv-tray" });
  controls = html("div", { class: "rv-controls" });
  notices = html("div", { class: "rv-notices", "aria-live": "polite" });
  element = html(
    "div",
    { class: "rv-board" },
    this.notices,
    html("div", { class: "rv-near" }, this.near.name, this.near.hand, this.near.piles, this.controls),
    this.path.element,
    this.tray,
    html("div", { class: "rv-far" }, this.far.name, this.far.hand, this.far.piles),
  );

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.guide = host.guided ? new Guide() : null;
  }

  /** The seat whose cards are shown nearest: the player's own, or seat 0 for a spectator. */
  get seat() {
    return this.match?.seat ?? 0;
  }

  /** The view and the legal moves, including the predicted effect of the unanswered moves. */
  get now() {
    if (!this.match) throw new Error("The board has not been rendered yet.");
    const { view, legal } = this.match;
    return this.sent.reduce((before, { move }) => predict(before, move), { view, legal });
  }

  /** @param {number} seat */
  partsOf(seat) {
    return seat === this.seat ? this.near : this.far;
  }

  /** @param {number} [pace] Scales the animation of changes to the path; 0 draws them at once. */
  draw(pace = this.host.pace()) {
    const { match, host, seat, choice, element } = this;
    if (!match) return;
    const { view, legal } = this.now;
    const playing = match.seat !== null && match.status === "running";
    const previewed = choice.move ?? (legal.includes(this.pointed.move ?? "") ? this.pointed.move : undefined);
    const upright = element.clientHeight > element.clientWidth;
    element.classList.toggle("upright", upright);
    element.classList.toggle("spectating", !playing);
    element.dataset.phase = view.phase;
    element.dataset.seat = `${seat}`;
    element.dataset.version = `${match.version}`;
    element.style.setProperty("--rv-pace", `${host.pace()}`);
    element.toggleAttribute("data-waiting", this.sent.length > 0);

    for (const owner of [0, 1]) this.#drawSeat(view, owner, playing && owner === seat ? legal : null, previewed);
    const stuck = !legal.some((move) => /^fly \w+$/.test(move));
    patch(this.controls, playing ? controls(view, seat, legal, { stuck, hinted: this.hint?.move }) : []);
    patch(this.tray, tray(host, view, legal, choice, previewed));
    this.#drawNotices(match, view, playing ? legal : []);
    this.#drawPath(view, legal, previewed, upright, pace);
    // Keep the previous prompt while waiting for the server's answer.
    if (legal.length || !this.sent.length) host.prompt(promptFor(host, view, legal, choice));
  }

  /**
   * @param {Match} match
   * @param {View} view
   * @param {string[]} legal
   */
  #drawNotices(match, view, legal) {
    const { host, notices, element } = this;
    const tip = () => view.phase !== "loop" && this.guide?.tip(view, this.seat, legal);
    const shown = match.status === "running" || host.replay;
    patch(notices, [shown && (lastTurnNotice(host, view) ?? tieNotice(host, match) ?? tip())]);
    // The path makes room for a notice and the tray, whose heights depend on their texts.
    element.style.setProperty("--rv-notice-height", `${notices.offsetHeight}px`);
    element.style.setProperty("--rv-tray-height", `${this.tray.offsetHeight}px`);
  }

  /**
   * @param {View} view
   * @param {number} owner
   * @param {string[] | null} legal Null for a hand that the viewer cannot play from.
   * @param {string | undefined} previewed
   */
  #drawSeat(view, owner, legal, previewed) {
    const parts = this.partsOf(owner);
    const hinted = this.hint?.seat === owner ? this.hint.move : undefined;
    const raised = legal
      ? [...keysTaken(previewed, this.choice.held ?? (previewed && this.pointed.held)), ...this.queued]
      : [];
    patch(parts.name, [ravenPicture(owner), html("span", {}, this.host.name(owner))]);
    const state = { legal, raised: raised.length ? raised : keysTaken(hinted, undefined) };
    patch(parts.hand, hand(view, owner, state));
    patch(parts.piles, piles(view.players[owner], { legal, hinted }));
    patch(this.host.standing(owner), [standing(view, owner)]);
  }

  /**
   * @param {View} view
   * @param {string[]} legal
   * @param {string | undefined} previewed
   * @param {boolean} upright
   * @param {number} pace
   */
  #drawPath(view, legal, previewed, upright, pace) {
    const hint = previewed ? null : this.hint;
    const marked = previewed ? { move: previewed, seat: this.seat } : hint;
    // A hint only highlights cards, except for `slide` and `lay`, which are unclear unless the card is shown moved.
    const moved = previewed ?? (hint && ["slide", "lay"].includes(actionOf(hint.move)) ? hint.move : undefined);
    const shown = moved ? rearranged(view, moved) : view;
    this.targets = targetsOf(view, legal, this.choice);
    this.path.draw(
      shown,
      {
        seat: this.match?.seat ?? view.turn,
        toAct: this.match?.to_act ?? [],
        targets: this.targets,
        journey: marked && journeyOf(view, marked.move, marked.seat),
        hinted: hint ? spotsOf(actionOf(hint.move) === "lay" ? view : shown, hint.move) : [],
        next: legal.includes("end") && !this.choice.action ? view.players[this.seat].next_run[0] : undefined,
      },
      upright,
      pace,
    );
  }
}
