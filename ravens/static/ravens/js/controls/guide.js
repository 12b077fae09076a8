// The guided first game. It shows one tip at a time, when the position makes that tip relevant.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { preference, savePreference } from "../../../frontend/js/preferences.js";
import { ravenPicture } from "../art.js";
import { actionOf, cardsOf, isLoki } from "../moves.js";
import { button } from "./tray.js";

/** @import { Player, View } from "../types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} name css/notices.css also uses the name to choose what the tip's arrow points at.
 * @property {string} title
 * @property {string} text
 * @property {(now: {view: View, me: Player, legal: string[]}) => boolean} due
 * @property {(move: string) => boolean} learned Whether a move shows that the tip was understood.
 */

/** @param {string} move */
const isFlight = (move) => /^fly \w+$/.test(move);
/** @param {string} move */
const isPair = (move) => /^fly \w+ \w+$/.test(move);
/** @param {string} move */
const isLokiAction = (move) => actionOf(move) !== "discard" && cardsOf(move).some(isLoki);

/** @type {Lesson[]} */
const LESSONS = [
  {
    name: "goal",
    title: _("This is your raven"),
    text: _("Follow the arrows out along one lane and home along the other. The first raven back at the hall wins."),
    due: ({ view, me }) => view.phase === "deal" && me.to_draw > 0,
    learned: () => true,
  },
  {
    name: "deal",
    title: _("Draw your first hand"),
    text: _(
      "Flight cards move your raven, and Loki cards play tricks. Four flight cards and one Loki card make a good start.",
    ),
    due: ({ view, me }) => view.phase === "deal" && me.to_draw > 0,
    learned: (move) => actionOf(move) !== "draw",
  },
  {
    name: "fly",
    title: _("Take off"),
    text: _(
      "Play the glowing card that matches the next space. One card carries you over a whole run of that terrain.",
    ),
    due: ({ legal }) => legal.some(isFlight),
    learned: isFlight,
  },
  {
    name: "again",
    title: _("Keep flying"),
    text: _("Your turn goes on for as long as you like, and you hold another match."),
    due: ({ me, legal }) => me.flown > 0 && legal.some(isFlight),
    learned: isFlight,
  },
  {
    name: "pair",
    title: _("No match? Use a pair"),
    text: _("Two cards alike stand in for the one that you lack. Or keep them, if you will need them soon."),
    due: ({ legal }) => legal.some(isPair),
    learned: isPair,
  },
  {
    name: "loki",
    title: _("Try a Loki card"),
    text: _(
      "Choose it, then one of its two actions. You see what would happen before you confirm, and you can cancel.",
    ),
    due: ({ legal }) => legal.some(isLokiAction) && !legal.some(isFlight),
    learned: isLokiAction,
  },
  {
    name: "end",
    title: _("End your turn"),
    text: _("You may play as many cards as you like. When you are done, end your turn to draw three more."),
    due: ({ legal }) => legal.includes("end") && !legal.some(isFlight),
    learned: (move) => move === "end",
  },
  {
    name: "draw",
    title: _("Draw three cards"),
    text: _("Take each from either pile. You have only eight Loki cards for the whole race."),
    due: ({ view, me }) => view.phase === "draw" && !view.extra && me.to_draw > 0,
    learned: (move) => actionOf(move) !== "draw",
  },
  {
    name: "discard",
    title: _("Keep seven"),
    text: _("Look at the spaces ahead of your raven, and discard what you will need last."),
    due: ({ me }) => me.to_discard > 0,
    learned: (move) => actionOf(move) === "discard",
  },
  {
    name: "finish",
    title: _("Nearly home"),
    text: _("Reach your flag to finish. If both ravens get home in the same round, more cards in hand wins."),
    due: ({ view, me, legal }) => legal.includes("end") && me.left <= 8 && !view.last_turn,
    learned: () => true,
  },
];

/** Release 0.1 kept the finished lessons for one tab only. */
function lessonsOfThisTab() {
  try {
    return sessionStorage.getItem(`ravens guide ${location.pathname}`)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

export class Guide {
  /** @type {Lesson | undefined} */
  lesson;
  /** @type {Set<Lesson>} */
  #seen = new Set();
  #store = `ravens.guide.${location.pathname}`;
  #done = new Set(preference(this.#store, lessonsOfThisTab()));

  /** @param {(Lesson | undefined)[]} lessons */
  #finish(lessons) {
    for (const lesson of lessons) if (lesson) this.#done.add(lesson.name);
    savePreference(this.#store, [...this.#done]);
  }

  dismiss() {
    this.#finish([this.lesson]);
  }

  skip() {
    this.#finish(LESSONS);
  }

  /** @param {string} move A move that the player has just made. */
  watch(move) {
    this.#finish([...this.#seen].filter((lesson) => lesson.learned(move)));
  }

  /**
   * @param {View} view
   * @param {number} seat
   * @param {string[]} legal
   */
  tip(view, seat, legal) {
    const now = { view, me: view.players[seat], legal };
    this.lesson = LESSONS.find((lesson) => legal.length && !this.#done.has(lesson.name) && lesson.due(now));
    if (!this.lesson) return null;
    this.#seen.add(this.lesson);
    return html(
      "div",
      { class: "rv-tip", "data-key": "tip", "data-lesson": this.lesson.name },
      ravenPicture(seat),
      html("b", {}, this.lesson.title),
      html("p", {}, this.lesson.text),
      html(
        "div",
        {},
        button("dismiss", _("Got it"), { class: "button small primary" }),
        button("skip", _("No more tips"), { class: "button small quiet" }),
      ),
    );
  }
}
