// Lays out the parts of the board, and redraws them from the `BoardState`.

import { html } from "../../frontend/js/dom.js";
import { patch } from "../../frontend/js/patch.js";
import { Animator } from "./animation/animator.js";
import { animatePredicted, animateEvents } from "./animation/events.js";
import { actions } from "./controls/actions.js";
import { buildBar } from "./controls/build-bar.js";
import { allHands, ownHand } from "./controls/hand.js";
import { standing, turnBadge } from "./controls/standings.js";
import { MatchStatistics } from "./dialogs/match-statistics.js";
import { MatchHistory } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { BoardMap } from "./map/map.js";
import { strikesIn } from "./notices/own-losses.js";
import { Report } from "./notices/report.js";
import { StatusBar } from "./notices/status-bar.js";
import { openPanel } from "./panels/panels.js";
import { BoardState } from "./state/board-state.js";
import { promptOf } from "./text/prompt.js";

/** @import { GameEvent, Host, Match } from "./types.js" */

export class Renderer {
  element = html("div", { class: "ct-board", tabindex: -1 });
  #builds = html("div", { class: "ct-builds" });
  #hands = html("div", { class: "ct-hands" });
  #hand = html("div", { class: "ct-hand" });
  #actions = html("div", { class: "ct-actions" });
  #panel = html("div", { class: "ct-panel-slot" });
  /** The version whose events were animated last. */
  #animatedVersion = -1;
  /** A prepared table has a past, but the player missed none of it. */
  #missedAfter;

  /** @param {HTMLElement} root @param {Host} host @param {Match} match */
  constructor(root, host, match) {
    this.state = new BoardState(host, match, this);
    this.#missedAfter = host.coached ? match.version : -1;
    this.map = new BoardMap(this.state);
    this.history = new MatchHistory(host);
    this.statistics = new MatchStatistics(host, this.history);
    this.status = new StatusBar(this.state, this.map.camera, () => this.statistics.open(this.state.match));
    this.report = new Report(this.state);
    this.animator = new Animator(this.state, this.map, this.element, this.status, this.report);
    this.keyboard = new Keyboard(this.element, this.state, this.map);
    const notices = html("div", { class: "ct-notices" }, this.status.element, this.report.element);
    const controls = [this.#builds, this.#hands, this.#hand, this.#actions, this.#panel];
    this.element.append(notices, this.map.frame, this.map.bubble, ...controls);
    this.element.classList.toggle("ct-coached", Boolean(host.coached));
    root.append(this.element);
  }

  /** @param {Match} match */
  render(match) {
    // After a reconnection or a jump in a replay, the notices on screen describe a different move.
    if (match.version !== this.#animatedVersion) {
      this.status.line = null;
      this.report.hideCurrent();
    }
    this.animator.skipping = false;
    this.state.setMatch(match);
    this.statistics.refresh(match);
    if (match.seat !== null && match.view.options.catastrophes) void this.#showMissedLosses(match);
  }

  /**
   * Shows what catastrophes cost the player while this page was closed or had no connection.
   * @param {Match} match
   */
  async #showMissedLosses({ version }) {
    const events = await this.history.upTo(version);
    this.report.keep(strikesIn(events ?? []).filter(({ roll }) => roll.n > this.#missedAfter));
  }

  /** @param {GameEvent[]} events @param {Match} after */
  animate(events, after) {
    this.#animatedVersion = after.version;
    this.history.add(events);
    return animateEvents(this.animator, events, after);
  }

  draw() {
    const { state, map } = this;
    const { view, host } = state;
    const you = state.playing && view.you;
    this.element.classList.toggle("ct-spectating", !you);
    this.element.setAttribute("aria-busy", `${state.busy}`);
    Object.assign(this.element.dataset, { phase: view.phase, version: state.match.version });
    this.element.style.setProperty("--pace", `${host.pace()}`);
    this.keyboard.keepFocus(() => {
      patch(this.#builds, you ? buildBar(state) : []);
      patch(this.#hand, you ? ownHand(state, you) : []);
      patch(this.#hands, you ? [] : allHands(state));
      patch(this.#actions, actions(state));
      patch(this.#panel, [openPanel(state)]);
      this.status.draw();
      map.draw();
    });
    for (const seat of view.players.keys()) {
      patch(host.standing(seat), [standing(view, seat)]);
      patch(host.badge(seat), [turnBadge(view, seat)]);
    }
    if (!state.busy) host.prompt(promptOf(state));
  }

  /** @param {GameEvent[]} events */
  animatePredicted(events) {
    // A lesson's next step is about something else.
    if (this.state.host.coached) this.report.dismiss();
    animatePredicted(this.animator, events);
  }

  skipAnimation() {
    this.animator.skipAnimation();
  }
}
