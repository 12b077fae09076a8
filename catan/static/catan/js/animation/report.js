// The box that describes a catastrophe step by step. It stays after the animation, so that players who have turned
// motion off can read it too.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";
import { dice, icon } from "../art.js";
import { button } from "../button.js";
import { sum } from "../cards.js";
import { pointOf } from "../geometry.js";
import { CATASTROPHES, faceOf } from "../text/names.js";

/** @import { Camera } from "../map/camera.js" */
/** @import { BoardState } from "../state/board-state.js" */

const CORNERS = ["top left", "top right", "bottom left", "bottom right"];
/** Other players' turns do not hide a report until it has been shown for this many milliseconds. */
const READING_TIME = 5000;

export class Report {
  element = html("div", { class: "ct-report", hidden: true });
  #shownAt = 0;
  /**
   * The hexes that the second roll picked.
   * @type {string[]}
   */
  picked = [];

  /** @param {BoardState} state @param {Camera} camera */
  constructor(state, camera) {
    this.state = state;
    this.camera = camera;
  }

  /** @param {string} catastrophe @param {"threat" | "picked" | "spared" | "damage"} step @param {Node[]} lines */
  show(catastrophe, step, lines) {
    const face = faceOf(catastrophe);
    Object.assign(this.element.dataset, { catastrophe, step });
    this.element.hidden = false;
    this.#shownAt = performance.now();
    patch(this.element, [
      icon(catastrophe, "ct-emblem"),
      html("h2", {}, CATASTROPHES[catastrophe].name, dice([face, face])),
      button("dismiss", { "aria-label": _("Close") }, () => this.hide(), icon("cross")),
      html(
        "div",
        {},
        lines.map((line) => html("p", {}, line)),
      ),
    ]);
    this.#moveToBestCorner();
  }

  /** Moves the report to the corner where it covers the fewest hexes. Picked hexes count ten times. */
  #moveToBestCorner() {
    const { camera, element } = this;
    const reach = 60 * camera.scale;
    /** @param {string} corner */
    const hidden = (corner) => {
      const covered = [...Object.keys(this.state.view.hexes), ...this.picked].filter((hex) => {
        const { x, y } = camera.toFrame(pointOf(hex));
        const across = corner.endsWith("left") ? x : camera.frame.clientWidth - x;
        const down = corner.startsWith("top") ? y : camera.frame.clientHeight - y;
        return across < element.offsetWidth + reach && down < element.offsetHeight + reach;
      });
      return sum(covered.map((hex) => (this.picked.includes(hex) ? 10 : 1)));
    };
    const corners = [element.dataset.corner ?? CORNERS[0], ...CORNERS];
    element.dataset.corner = corners.sort((a, b) => hidden(a) - hidden(b))[0];
  }

  hide() {
    this.element.hidden = true;
  }

  hideIfRead() {
    if (performance.now() - this.#shownAt > READING_TIME) this.hide();
  }
}
