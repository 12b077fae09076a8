// The bar beside the map: the round counter, one line about the latest double or the chosen build, and the buttons for
// the deck of dice, for the statistics, for zooming and for cancelling a build.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { icon as siteIcon } from "../../../frontend/js/icons.js";
import { patch } from "../../../frontend/js/patch.js";
import { icon } from "../art.js";
import { buildFor } from "../builds.js";
import { button } from "../button.js";
import { DiceDeck } from "../dialogs/dice-deck.js";
import { ZOOM_STEP } from "../map/camera.js";
import { threatSentence } from "../text/catastrophes.js";
import { plain, rich } from "../text/rich.js";

/** @import { Camera } from "../map/camera.js" */
/** @import { BoardState } from "../state/board-state.js" */

export class StatusBar {
  element = html("div", { class: "ct-status" });
  /**
   * What the latest double did, if it cost nobody anything. It is shown until the next roll.
   * @type {{catastrophe: string, sentence: string} | null}
   */
  line = null;
  #deck = new DiceDeck();

  /** @param {BoardState} state @param {Camera} camera @param {() => void} openStatistics */
  constructor(state, camera, openStatistics) {
    this.state = state;
    this.camera = camera;
    this.openStatistics = openStatistics;
  }

  draw() {
    const { state } = this;
    const { round, options, phase } = state.view;
    const placing = state.intent !== "buy" && buildFor(state.intent ?? "");
    patch(this.element, [
      html(
        "p",
        { "data-key": "round", class: `ct-round${round >= options.rounds - 2 && phase !== "setup" ? " ct-late" : ""}` },
        html(
          "b",
          {},
          phase === "setup" ? _("Set-up") : _("Round %(round)s of %(rounds)s", { round, rounds: options.rounds }),
        ),
        html("span", {}, icon("star"), ngettext("%(count)s point wins", "%(count)s points win", options.target)),
      ),
      placing
        ? button("stop", { class: "button small ct-stop" }, () => state.begin(null), icon("cross"), _("Cancel"))
        : this.#doubleLine(),
      placing && html("p", { "data-key": "purpose", class: "ct-purpose" }, placing.effect),
      this.#deck.button(state.view),
      this.#tools(),
    ]);
    this.#deck.refresh(state.view);
  }

  #doubleLine() {
    const { view, host } = this.state;
    const line = view.threat ? { catastrophe: view.threat, sentence: threatSentence(view.threat) } : this.line;
    if (!line) return null;
    const attributes = { "data-key": "double", class: "ct-double", title: plain(line.sentence, host) };
    // The log announces what a double did, but says nothing while it waits for the gold choices.
    const role = view.threat && "status";
    return html("p", { ...attributes, role }, icon(line.catastrophe, "ct-emblem"), rich(line.sentence, host));
  }

  #tools() {
    /** @param {string} label */
    const named = (label) => ({ "aria-label": label, title: label });
    /** @param {string} art @param {string} label @param {number} factor */
    const zoom = (art, label, factor) =>
      button(art, { ...named(label), "data-repeatable": true }, () => this.camera.zoomBy(factor), icon(art));
    return html(
      "div",
      { class: "ct-tools" },
      zoom("fit", _("Show the whole board"), 0),
      zoom("minus", _("Zoom out"), 1 / ZOOM_STEP),
      zoom("plus", _("Zoom in"), ZOOM_STEP),
      // A replay has statistics of its own.
      !this.state.host.replay && button("statistics", named(_("Statistics")), this.openStatistics, siteIcon("chart")),
    );
  }
}
