// Lays out the parts of the board, and redraws them from the `BoardState`.

import { html } from "../../frontend/js/dom.js";
import { patch } from "../../frontend/js/patch.js";
import { Animator } from "./animation/animator.js";
import { showThreat } from "./animation/catastrophe.js";
import { animatePredicted, animateEvents } from "./animation/events.js";
import { actions } from "./controls/actions.js";
import { buildBar } from "./controls/build-bar.js";
import { allHands, ownHand } from "./controls/hand.js";
import { standing } from "./controls/standings.js";
import { Keyboard } from "./keyboard.js";
import { BoardMap } from "./map/map.js";
import { overlays } from "./map/overlays.js";
import { openPanel } from "./panels/panels.js";
import { BoardState } from "./state/board-state.js";
import { promptOf } from "./text/prompt.js";

/** @import { GameEvent, Host, Match } from "./types.js" */

export class Renderer {
  element = html("div", { class: "ct-board", tabindex: -1 });
  #overlays = html("div", { class: "ct-overlays" });
  #builds = html("div", { class: "ct-builds" });
  #hands = html("div", { class: "ct-hands" });
  #hand = html("div", { class: "ct-hand" });
  #actions = html("div", { class: "ct-actions" });
  #panel = html("div", { class: "ct-panel-slot" });
  /** The version whose events were animated last. */
  #animatedVersion = -1;

  /** @param {HTMLElement} root @param {Host} host @param {Match} match */
  constructor(root, host, match) {
    this.state = new BoardState(host, match, this);
    this.map = new BoardMap(this.state);
    this.animator = new Animator(this.state, this.map, this.element);
    this.keyboard = new Keyboard(this.element, this.state, this.map);
    const sea = html(
      "div",
      { class: "ct-map" },
      this.#overlays,
      this.map.frame,
      this.animator.report.element,
      this.map.bubble.element,
    );
    this.element.append(sea, this.#builds, this.#hands, this.#hand, this.#actions, this.#panel);
    root.append(this.element);
  }

  /** @param {Match} match */
  render(match) {
    // After a reload or a jump in a replay, the report on screen describes a different move.
    if (match.version !== this.#animatedVersion) {
      if (match.view.threat) showThreat(this.animator, match.view.threat);
      else this.animator.report.hide();
    }
    this.animator.skipping = false;
    this.state.setMatch(match);
  }

  /** @param {GameEvent[]} events @param {Match} after */
  animate(events, after) {
    this.#animatedVersion = after.version;
    return animateEvents(this.animator, events, after);
  }

  draw() {
    const { state, map } = this;
    const { view, host } = state;
    const you = state.playing && view.you;
    this.element.classList.toggle("ct-spectating", !you);
    this.element.setAttribute("aria-busy", `${state.busy}`);
    Object.assign(this.element.dataset, { phase: view.phase, version: state.match.version });
    if (state.intent || state.chosen) this.animator.report.hide();
    this.keyboard.keepFocus(() => {
      patch(this.#builds, you ? buildBar(state) : []);
      patch(this.#hand, you ? ownHand(state, you) : []);
      patch(this.#hands, you ? [] : allHands(state));
      patch(this.#actions, actions(state));
      patch(this.#panel, [openPanel(state)]);
      patch(this.#overlays, overlays(state, map.camera));
      map.draw();
    });
    view.players.forEach((_player, seat) => patch(host.standing(seat), [standing(view, seat)]));
    if (!state.busy) host.prompt(promptOf(state));
  }

  /** @param {GameEvent[]} events */
  animatePredicted(events) {
    animatePredicted(this.animator, events);
  }

  skipAnimation() {
    this.animator.skipAnimation();
  }
}
