// Counts down to the match's time limit, and tells everybody when the last round begins.

import { openDialog } from "../../dialog.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { byId } from "../../page.js";
import { sound } from "../../sound.js";
import { toast } from "../../toast.js";
import { duration } from "../clocks.js";

/** @import { Match } from "../contract.js" */

function explain() {
  const rule = _(
    "When the time is up, the round under way is finished, so that everybody has had as many turns. Then the standing decides.",
  );
  openDialog(_("Time limit"), [html("p", {}, rule)]);
}

export class TimeLimit {
  #reading = html("span");
  #button = html(
    "button",
    { class: "button quiet small time-limit", title: _("Time limit"), hidden: true, onclick: explain },
    icon("hourglass"),
    html("span", { class: "visually-hidden" }, _("Time limit")),
    this.#reading,
  );
  #told = false;

  /** @param {(sentence: string) => void} note Adds a line to the log. */
  constructor(note) {
    this.note = note;
    byId("prompt").after(this.#button);
  }

  /**
   * @param {Match} match
   * @param {number} elapsed Seconds since it arrived.
   */
  tick({ status, time_limit: limit }, elapsed) {
    this.#button.hidden = status !== "running" || typeof limit !== "number";
    if (this.#button.hidden) return;
    const left = (limit ?? 0) - elapsed;
    const text = left > 0 ? duration(left) : _("Last round");
    if (this.#reading.textContent !== text) this.#reading.textContent = text;
    this.#button.classList.toggle("last-round", left <= 0);
    // The page counts on through an outage, in which the limit waits. It then has to tell again.
    if (left > 2) this.#told = false;
    if (left > 0 || this.#told) return;
    this.#told = true;
    const sentence = _("The time is up. This round is the last, and then the standing decides.");
    sound("call");
    toast(sentence, { seconds: 8 });
    this.note(sentence);
  }
}
