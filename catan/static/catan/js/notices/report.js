// The card beside the map that says what a catastrophe has cost. The player's own losses stay on it until they are
// dismissed. Other players' losses stay long enough to be read, even with motion turned off.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";
import { icon } from "../art.js";
import { button } from "../button.js";
import { damageSentences, lossSentences, pickSentences } from "../text/catastrophes.js";
import { CATASTROPHES } from "../text/names.js";
import { rich } from "../text/rich.js";
import { OwnLosses } from "./own-losses.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { GameEvent } from "../types.js" */
/** @import { Strike } from "./own-losses.js" */
/** @typedef {{roll: GameEvent, damage?: GameEvent}} Entry It has no damage until that has been animated. */

/** Later turns do not hide other players' losses until they have been shown for this many milliseconds. */
const READING_TIME = 5000;

export class Report {
  element = html("div", { class: "ct-report", hidden: true });
  /**
   * The catastrophe that is being shown, unless it is among the player's own losses.
   * @type {Entry | null}
   */
  #current = null;
  #shownAt = 0;

  /** @param {BoardState} state */
  constructor(state) {
    this.state = state;
    this.ownLosses = new OwnLosses(state.match.id);
    // The player may dismiss their losses in another tab.
    addEventListener("storage", () => this.#draw());
  }

  /** @param {Entry} entry */
  show({ roll, damage }) {
    this.#current = { roll, damage };
    this.#shownAt = performance.now();
    this.keep(damage ? [{ roll, damage }] : []);
  }

  /**
   * Keeps those of the catastrophes on the card that cost the player something.
   * @param {Strike[]} strikes
   */
  keep(strikes) {
    this.ownLosses.add(strikes, this.state.seat);
    if (this.ownLosses.unread.some(({ roll }) => roll === this.#current?.roll)) this.#current = null;
    this.#draw();
  }

  hideCurrent() {
    this.#current = null;
    this.#draw();
  }

  hideCurrentIfRead() {
    if (this.#current && performance.now() - this.#shownAt > READING_TIME) this.hideCurrent();
  }

  dismiss() {
    this.ownLosses.dismiss();
    this.hideCurrent();
  }

  #close() {
    const board = /** @type {HTMLElement | null} */ (this.element.closest(".ct-board"));
    this.dismiss();
    board?.focus({ preventScroll: true });
  }

  #draw() {
    const own = this.ownLosses.unread;
    const strikes = this.#current ? [...own, this.#current] : own;
    this.element.hidden = !strikes.length;
    this.element.classList.toggle("ct-own-loss", own.length > 0);
    if (!strikes.length) return patch(this.element, []);
    const { roll, damage } = strikes[0];
    Object.assign(this.element.dataset, { catastrophe: roll.catastrophe, step: damage ? "damage" : "picked" });
    const title = own.length
      ? ngettext("Your loss", "Your %(count)s losses", own.length)
      : CATASTROPHES[roll.catastrophe].name;
    patch(this.element, [
      html("h2", {}, title),
      button("dismiss", { "aria-label": _("Close"), title: _("Close") }, () => this.#close(), icon("cross")),
      html(
        "div",
        // A new key starts a new list, so that the latest loss is not scrolled out of sight.
        { "data-key": roll.n, role: "group", "aria-label": title, tabindex: 0 },
        strikes.map((strike) => this.#entry(strike, own.length > 0)),
      ),
    ]);
  }

  /**
   * The player's own part comes first, because a phone shows only the first lines without scrolling.
   * @param {Entry} entry
   * @param {boolean} named Whether to name the catastrophe, which is otherwise the card's title.
   */
  #entry({ roll, damage }, named) {
    const { host, seat } = this.state;
    const loss = damage?.losses.find((/** @type {GameEvent} */ other) => other.seat === seat);
    const own = loss ? lossSentences(loss) : [];
    const rest = damage ? damageSentences(damage).filter((sentence) => !own.includes(sentence)) : [];
    return html(
      "section",
      { "data-key": roll.n },
      icon(roll.catastrophe, "ct-emblem"),
      named && html("h3", {}, CATASTROPHES[roll.catastrophe].name),
      [...own, ...rest].map((sentence) => html("p", {}, html("strong", {}, rich(sentence, host)), " ")),
      pickSentences(roll).map((sentence) => html("p", {}, rich(sentence, host), " ")),
    );
  }
}
