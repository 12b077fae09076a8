// The notice that tells a catastrophe as it unfolds. It stays for a while, also for those who see no motion.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { dice, icon } from "../art.js";
import { button, patch } from "../patch.js";
import { CATASTROPHES, faceOf } from "../text/names.js";

/** Milliseconds for which other players' turns don't push a report away. */
const READING_TIME = 5000;

export class Report {
  element = html("div", { class: "ct-report", hidden: true });
  #shownAt = 0;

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
      html("div", {}, lines.map((line) => html("p", {}, line))),
    ]);
  }

  hide() {
    this.element.hidden = true;
  }

  hideIfRead() {
    if (performance.now() - this.#shownAt > READING_TIME) this.hide();
  }
}
