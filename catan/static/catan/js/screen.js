// Lays the table's parts out in the root, and redraws them from its state.

import { html } from "../../frontend/js/dom.js";
import { ignoreClickThrough } from "./click-through.js";
import { actions } from "./dock/actions.js";
import { buildBar } from "./dock/build-bar.js";
import { allHands, ownHand } from "./dock/hand.js";
import { standing } from "./dock/standings.js";
import { Keyboard } from "./keyboard.js";
import { BoardMap } from "./map/map.js";
import { overlays } from "./map/overlays.js";
import { openPanel } from "./panels/panels.js";
import { patch } from "./patch.js";
import { announce } from "./scenes/catastrophe.js";
import { foreshow, perform } from "./scenes/scenes.js";
import { Stage } from "./scenes/stage.js";
import { Table } from "./table.js";
import { promptOf } from "./text/prompt.js";

/** @import {GameEvent, Host, Match} from "./types.js" */

export class Screen {
  element = html("div", { class: "ct-table", tabindex: -1 });
  #overlays = html("div", { class: "ct-overlays" });
  #builds = html("div", { class: "ct-builds" });
  #hands = html("div", { class: "ct-hands" });
  #hand = html("div", { class: "ct-hand" });
  #actions = html("div", { class: "ct-actions" });
  #panel = html("div", { class: "ct-panel-slot" });
  /** The version whose events were shown last. */
  #performed = -1;

  /** @param {HTMLElement} root @param {Host} host @param {Match} match */
  constructor(root, host, match) {
    this.table = new Table(host, match, this);
    this.map = new BoardMap(this.table);
    this.stage = new Stage(this.table, this.map, this.element);
    this.keyboard = new Keyboard(this.element, this.table, this.map);
    const sea = html(
      "div",
      { class: "ct-map" },
      this.#overlays,
      this.map.frame,
      this.stage.report.element,
      this.map.bubble.element,
    );
    this.element.append(sea, this.#builds, this.#hands, this.#hand, this.#actions, this.#panel);
    ignoreClickThrough(this.element);
    root.append(this.element);
  }

  /** @param {Match} match */
  render(match) {
    // After a reload or a jump in a replay, a report belongs to another moment.
    if (match.version !== this.#performed) {
      if (match.view.threat) announce(this.stage, match.view.threat);
      else this.stage.report.hide();
    }
    this.stage.hurried = false;
    this.table.settle(match);
  }

  /** @param {GameEvent[]} events @param {Match} after */
  animate(events, after) {
    this.#performed = after.version;
    return perform(this.stage, events, after);
  }

  draw() {
    const { table, map } = this;
    const { view, host } = table;
    const you = table.playing && view.you;
    this.element.classList.toggle("ct-onlooker", !you);
    this.element.setAttribute("aria-busy", `${table.busy}`);
    Object.assign(this.element.dataset, { phase: view.phase, version: table.match.version });
    if (table.intent || table.chosen) this.stage.report.hide();
    this.keyboard.keepFocus(() => {
      patch(this.#builds, you ? buildBar(table) : []);
      patch(this.#hand, you ? ownHand(table, you) : []);
      patch(this.#hands, you ? [] : allHands(table));
      patch(this.#actions, actions(table));
      patch(this.#panel, [openPanel(table)]);
      patch(this.#overlays, overlays(table, map.camera));
      map.draw();
    });
    view.players.forEach((_player, seat) => patch(host.standing(seat), [standing(view, seat)]));
    if (!table.busy) host.prompt(promptOf(table));
  }

  /** @param {GameEvent[]} events */
  foreshow(events) {
    foreshow(this.stage, events);
  }

  hurry() {
    this.stage.hurry();
  }
}
