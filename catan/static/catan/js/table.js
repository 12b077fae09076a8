// What the table shows and what the player is in the middle of. Every part draws itself from this.

import { advance } from "./advance.js";
import { foresee } from "./foresee.js";

/** @import {Cards, GameEvent, Host, Match, View} from "./types.js" */

/** Changes when whatever the player had begun no longer applies. @param {View} view */
const stepOf = (view) => [view.round, view.turn, view.phase, view.offers_left, view.setup?.piece].join();

export class Table {
  /** A verb from the build bar, a development card, "trade" or "counter". @type {string | null} */
  intent = null;
  /** The place that waits to be confirmed. @type {string | null} */
  chosen = null;
  /** The cards in the open picker or trade. @type {{give: Cards, get: Cards}} */
  draft = { give: {}, get: {} };
  /** @type {{move: string, seat: number} | null} */
  hint = null;
  /** Moves sent whose events have not come back. @type {{move: string, events: GameEvent[]}[]} */
  pending = [];
  /** Whether the player has to wait for a move that is being shown. */
  watching = false;
  /** What the player clicked while waiting. @type {(() => void) | null} */
  #queued = null;

  /**
   * @param {Host} host
   * @param {Match} match
   * @param {{draw: () => void, foreshow: (events: GameEvent[]) => void, hurry: () => void}} screen
   */
  constructor(host, match, screen) {
    this.host = host;
    this.match = match;
    this.screen = screen;
    /** What the server has confirmed, as far as it has been shown. */
    this.confirmed = match.view;
    /** That, with the pending moves. */
    this.view = match.view;
  }

  get seat() {
    return this.match.seat;
  }

  get busy() {
    return this.watching || this.pending.length > 0;
  }

  get legal() {
    return this.busy ? [] : this.match.legal;
  }

  /** Whether the player holds cards in a running game, as opposed to looking on. */
  get playing() {
    return Boolean(this.view.you) && !this.view.hands && this.match.status === "running";
  }

  /** The legal moves that begin with some words. @param {string} words */
  movesFor(words) {
    return this.legal.filter((move) => move === words || move.startsWith(`${words} `));
  }

  /** @param {...string} verbs */
  isHinted(...verbs) {
    return verbs.includes(this.hint?.move.split(" ")[0] ?? "");
  }

  /** @param {Match} match */
  settle(match) {
    if (stepOf(match.view) !== stepOf(this.match.view) || !match.legal.length) this.#forget();
    this.match = match;
    this.confirmed = match.view;
    this.watching = false;
    this.hint = null;
    this.redraw();
    this.#runQueued();
  }

  /** @param {GameEvent[]} events */
  commit(events) {
    this.confirmed = advance(this.confirmed, events);
    this.redraw();
  }

  redraw() {
    this.view = advance(
      this.confirmed,
      this.pending.flatMap(({ events }) => events),
    );
    this.screen.draw();
  }

  /** @param {string | null} intent @param {Partial<Table["draft"]>} [draft] */
  begin(intent, draft = {}) {
    this.#forget();
    this.intent = intent;
    this.edit(draft);
  }

  /** @param {Partial<Table["draft"]>} draft */
  edit(draft) {
    this.draft = { ...this.draft, ...draft };
    this.redraw();
  }

  /** @param {string | null} place */
  choose(place) {
    this.chosen = place;
    this.edit({ give: {}, get: {} });
  }

  /** Takes back the latest step of what was begun. */
  cancel() {
    if (this.chosen) this.choose(null);
    else this.begin(null);
  }

  /** Runs an action now, or else as soon as the table has caught up. @param {() => void} action */
  whenReady(action) {
    if (!this.busy) return action();
    this.#queued = action;
    this.screen.hurry();
  }

  /** @param {...string} moves */
  play(...moves) {
    if (this.busy) return;
    const sent = moves.map((move) => ({ move, events: foresee(move, this.view) }));
    this.pending = sent;
    this.hint = null;
    this.begin(null);
    this.screen.foreshow(sent.flatMap(({ events }) => events));
    for (const entry of sent) void this.#send(entry);
  }

  /** @param {Table["pending"][number]} entry */
  async #send(entry) {
    try {
      await this.host.play(entry.move);
    } finally {
      this.pending = this.pending.filter((other) => other !== entry);
      this.redraw();
      this.#runQueued();
    }
  }

  #runQueued() {
    const action = this.#queued;
    if (this.busy || !action) return;
    this.#queued = null;
    action();
  }

  #forget() {
    this.intent = null;
    this.chosen = null;
    this.draft = { give: {}, get: {} };
  }
}
