// The match log, and the live region that reads its lines to screen readers.

import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { byId } from "../../page.js";

/** @import { Board, GameEvent } from "../contract.js" */
/** @import { Note } from "../ending.js" */

const MAX_LINES = 600;
const MAX_ANNOUNCEMENTS = 12;

/** @param {string} sentence */
export function announce(sentence) {
  const region = byId("spoken");
  region.append(html("p", {}, sentence));
  if (region.children.length > MAX_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** @type {Set<Element>} */
const scrolledBack = new Set();

/** @param {Element} list */
function follow(list) {
  if (!scrolledBack.has(list)) list.scrollTop = list.scrollHeight;
}

for (const list of document.querySelectorAll(".lines.follows")) {
  let lastTop = 0;
  list.addEventListener("scroll", () => {
    // Only scrolling up counts as scrolling back, because the end also leaves the view when the seat panels grow.
    if (list.scrollHeight - list.scrollTop - list.clientHeight < 20) scrolledBack.delete(list);
    else if (list.scrollTop < lastTop) scrolledBack.add(list);
    lastTop = list.scrollTop;
  });
  new ResizeObserver(() => follow(list)).observe(list);
}

/**
 * Appends to a list and scrolls to its end, unless the reader has scrolled back.
 * @param {HTMLElement} list
 * @param {Node[]} items
 */
export function appendFollowing(list, items) {
  list.append(...items);
  while (list.children.length > MAX_LINES) list.firstElementChild?.remove();
  follow(list);
}

/**
 * @param {GameEvent} event
 * @param {Board} board
 * @param {(seat: number) => string} name
 */
export function describe(event, board, name) {
  if (event.type === "out_of_time") return _("%(name)s ran out of time.", { name: name(event.seat) });
  return board.describe(event);
}

export class Log {
  #lastMove = -1;
  /** @type {Set<string>} */
  #noted = new Set();

  /**
   * @param {Board} board
   * @param {(seat: number) => string} name
   */
  constructor(board, name) {
    this.board = board;
    this.name = name;
  }

  /**
   * Events and notes that are already in the log are skipped.
   * @param {GameEvent[]} events
   * @param {Note[]} notes
   * @param {boolean} aloud
   */
  add(events, notes, aloud) {
    const fresh = events.filter((event) => event.n > this.#lastMove);
    const ofEvents = fresh.flatMap((event) => {
      const words = describe(event, this.board, this.name);
      return words ? [{ after: event.n, line: html("li", { "data-seat": event.seat }, words) }] : [];
    });
    const ofNotes = notes
      .filter(({ key }) => !this.#noted.has(key))
      .map(({ after, sentence }) => ({ after, line: html("li", { class: "log-note" }, sentence) }));
    for (const { key } of notes) this.#noted.add(key);
    this.#lastMove = fresh.at(-1)?.n ?? this.#lastMove;
    const lines = [...ofEvents, ...ofNotes].sort((a, b) => a.after - b.after).map(({ line }) => line);
    appendFollowing(byId("log"), lines);
    if (aloud) for (const line of lines) announce(line.textContent ?? "");
  }

  /** @param {string} sentence A line from the site and not from the game, such as a pause. */
  note(sentence) {
    appendFollowing(byId("log"), [html("li", { class: "log-note" }, sentence)]);
    announce(sentence);
  }
}
