// The list of one seat's costliest decisions in a review. The open one is explained, and shown on the board.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { showPrompt } from "../match/board-host.js";
import { seatName } from "../match/labels.js";
import { setCaption, uncoverBoard } from "./caption.js";
import { percent } from "./chart.js";

/** @import { ReplayPlayer } from "./replay-player.js" */
/**
 * @typedef {object} Mistake An older review has neither reasons nor the two chances.
 * @property {number} number
 * @property {number} seat
 * @property {string} played
 * @property {string} better
 * @property {number} cost
 * @property {string | null} reason
 * @property {boolean} [missed_win]
 * @property {boolean} [decided]
 * @property {number} [chance_better]
 * @property {number} [chance_played]
 * @property {string | null} chart_note
 */

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake} mistake
 * @param {"played" | "better"} which
 * @returns {Promise<string | null>} The move in words, or null if the viewer has gone elsewhere meanwhile.
 */
async function showOnBoard(replay, mistake, which) {
  await replay.goTo(mistake.number - 1);
  if (replay.at !== mistake.number - 1 || !replay.frames[replay.at]) return null;
  const move = replay.board.showMove(mistake[which], mistake.seat);
  const sentence = which === "played" ? _("Played: %(move)s", { move }) : _("Better: %(move)s", { move });
  showPrompt(sentence);
  return sentence;
}

/**
 * What the cost alone does not say.
 * @param {Mistake} mistake
 */
function remark({ cost, missed_win, decided }) {
  if (missed_win) return _("This move missed a win in that turn.");
  if (cost) return null;
  return decided
    ? _("The game was all but decided, so this hardly changed the chances. Still, there was a better move.")
    : _("This hardly changed the chances, but there was a better move.");
}

/** @param {Mistake} mistake */
function badge({ cost, missed_win }) {
  const words = cost ? `−${percent(cost)}` : missed_win ? _("Missed win") : _("under %(cost)s", { cost: percent(0.01) });
  return html("span", { class: "badge bad" }, words);
}

class Decision {
  detail = html("div", { class: "mistake-detail", hidden: true });
  /** @type {Partial<Record<"played" | "better", string>>} */
  #sentences = {};

  /**
   * @param {ReplayPlayer} replay
   * @param {Mistake} mistake
   * @param {boolean} isAnswerHidden
   * @param {() => unknown} onclick
   */
  constructor(replay, mistake, isAnswerHidden, onclick) {
    this.replay = replay;
    this.mistake = mistake;
    this.isAnswerHidden = isAnswerHidden;
    const name = _("Move %(number)s, %(name)s", { number: mistake.number, name: seatName(replay.match, mistake.seat) });
    this.title = html(
      "button",
      { class: "mistake-title", "aria-expanded": "false", onclick },
      html("span", { class: "grow" }, name),
      badge(mistake),
    );
    this.item = html("li", { "data-seat": mistake.seat }, this.title, this.detail);
  }

  /** @returns {Promise<boolean>} False if the viewer has gone elsewhere meanwhile. */
  async open() {
    // A board puts a move into words only while it shows the position before that move.
    return (await this.#show("played")) && (this.isAnswerHidden || this.#show("better"));
  }

  /** @param {"played" | "better"} which */
  async #show(which) {
    const sentence = await showOnBoard(this.replay, this.mistake, which);
    if (!sentence) return false;
    this.#sentences[which] = sentence;
    if (which === "better") this.isAnswerHidden = false;
    const { number, reason, chart_note } = this.mistake;
    const [note, why] = [remark(this.mistake), this.isAnswerHidden ? null : reason];
    this.detail.replaceChildren(
      this.#moveButton("played", which),
      ...(note ? [html("p", {}, note)] : []),
      ...(this.#sentences.better ? [this.#moveButton("better", which)] : []),
      ...(why ? [html("p", { class: "mistake-reason" }, why)] : []),
      this.#actions(this.isAnswerHidden ? "better" : null),
      ...(chart_note ? [html("p", { class: "soft chart-note" }, chart_note)] : []),
    );
    const words = why ?? note;
    setCaption(number - 1, [...(words ? [html("p", {}, words)] : []), this.#actions(which === "played" ? "better" : "played")]);
    return true;
  }

  /** @param {"played" | "better"} which */
  async #choose(which) {
    if (!(await this.#show(which)) || uncoverBoard()) return;
    /** @type {HTMLElement | null} */ (this.detail.querySelector("[aria-pressed=true]"))?.focus();
    this.detail.querySelector(".mistake-reason")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {"played" | "better"} which
   * @param {"played" | "better"} shown
   */
  #moveButton(which, shown) {
    const [chance, onclick] = [this.mistake[`chance_${which}`], () => this.#choose(which)];
    return html(
      "button",
      { class: "mistake-move", "aria-pressed": `${which === shown}`, title: _("Show it on the board"), onclick },
      icon("eye"),
      html("span", { class: "grow" }, this.#sentences[which] ?? ""),
      chance === undefined ? [] : html("b", { title: _("The chance of winning with this move") }, percent(chance)),
    );
  }

  /** @param {"played" | "better" | null} offered The move that the second button shows. */
  #actions(offered) {
    const retry = `/matches/${this.replay.match.id}/retry/${this.mistake.number}/`;
    const label = offered === "better" ? _("Show the better move") : _("Show the move played");
    return html(
      "div",
      { class: "mistake-actions" },
      html("a", { class: "button small primary", href: retry }, icon("again"), _("Try again")),
      offered ? html("button", { class: "button small", onclick: () => this.#choose(offered) }, icon("eye"), label) : [],
    );
  }
}

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake[]} mistakes
 * @param {boolean} areOwn A player gets to try their own decisions again before they see the answer.
 * @returns {{list: HTMLElement, open: (number?: number) => Promise<void>}} `open` takes a move's number, and by default
 *   opens the costliest.
 */
export function decisionList(replay, mistakes, areOwn) {
  const decisions = [...mistakes]
    .sort((first, second) => second.cost - first.cost || Number(second.missed_win) - Number(first.missed_win))
    .map((mistake) => new Decision(replay, mistake, areOwn, () => open(mistake.number)));

  /** @param {number} [number] */
  async function open(number) {
    const chosen = decisions.find(({ mistake }) => mistake.number === number) ?? decisions.at(0);
    if (!chosen || !(await chosen.open())) return;
    for (const { title, detail } of decisions) {
      detail.hidden = detail !== chosen.detail;
      title.ariaExpanded = `${!detail.hidden}`;
    }
    chosen.item.scrollIntoView({ block: "nearest" });
  }

  const list = html(
    "ul",
    { class: "mistakes" },
    decisions.map(({ item }) => item),
  );
  return { list, open };
}
