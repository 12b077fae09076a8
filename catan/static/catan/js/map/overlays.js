// The controls over the map: the round counter, the zoom buttons, and the button that cancels a build.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { icon } from "../art.js";
import { buildFor } from "../builds.js";
import { button } from "../button.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Camera } from "./camera.js" */

export const ZOOM_STEP = 1.5;

/** @param {BoardState} state @param {Camera} camera */
export function overlays(state, camera) {
  const { round, options, phase } = state.view;
  /** @param {string} art @param {string} label @param {number} factor */
  const zoom = (art, label, factor) =>
    button(art, { "aria-label": label, title: label, "data-repeatable": true }, () => camera.zoomBy(factor), icon(art));
  const placing = buildFor(state.intent ?? "") && state.intent !== "buy" && !state.chosen;
  return [
    html(
      "p",
      { class: `ct-round${round >= options.rounds - 2 && phase !== "setup" ? " ct-late" : ""}` },
      html(
        "b",
        {},
        phase === "setup" ? _("Set-up") : _("Round %(round)s of %(rounds)s", { round, rounds: options.rounds }),
      ),
      html("span", {}, icon("star"), ngettext("%(count)s point wins", "%(count)s points win", options.target)),
    ),
    html(
      "div",
      { class: "ct-zoom" },
      zoom("plus", _("Zoom in"), ZOOM_STEP),
      zoom("minus", _("Zoom out"), 1 / ZOOM_STEP),
      zoom("fit", _("Show the whole board"), 0),
    ),
    placing && button("stop", { class: "button small ct-stop" }, () => state.cancel(), icon("cross"), _("Cancel")),
  ].map((node) => node || null);
}
