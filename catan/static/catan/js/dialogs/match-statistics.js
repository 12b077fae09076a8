// The statistics during play and on the result screen. They come from public events only.

import { openDialog } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";

/** @import { MatchHistory } from "../history.js" */
/** @import { Host, Match } from "../types.js" */

export class MatchStatistics {
  #inDialog = html("div");
  #onResult = html("div");
  /** Kept between draws of the result screen, so that it stays open. */
  #details = html(
    "details",
    { class: "ct-result-statistics" },
    html("summary", {}, _("Dice and income")),
    this.#onResult,
  );

  /** @param {Host} host @param {MatchHistory} history */
  constructor(host, history) {
    this.host = host;
    this.history = history;
  }

  /** @param {Match} match */
  open(match) {
    patch(this.#inDialog, [html("p", { class: "soft" }, _("Counting…"))]);
    openDialog(_("Statistics"), [this.#inDialog], "ct-statistics-dialog");
    this.refresh(match);
  }

  /**
   * Updates the dialog, if it is open.
   * @param {Match} match
   */
  refresh(match) {
    if (this.#inDialog.isConnected) void this.#fill(this.#inDialog, match);
  }

  /** @param {Match} match */
  forResult(match) {
    this.#details.ontoggle = () => this.#details.open && this.#fill(this.#onResult, match);
    return this.#details;
  }

  /** @param {Element} element @param {Match} match */
  async #fill(element, { version, view }) {
    const [events, { eventStatistics }] = await Promise.all([this.history.upTo(version), import("./statistics.js")]);
    const failure = html("p", { role: "alert" }, _("The statistics could not be loaded. Try again in a moment."));
    patch(element, [events ? eventStatistics([{ events, view }], this.host) : failure]);
  }
}
