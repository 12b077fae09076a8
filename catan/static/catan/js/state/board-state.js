// The state of the board: the view on screen, and the move that the player is composing. Every part is drawn from it.

import { applyEvents } from "./apply-events.js";
import { predictEvents } from "./predict.js";

/** @import { Cards, GameEvent, Host, Match, View } from "../types.js" */

/**
 * A key for the current decision. When it changes, the move being composed no longer applies.
 * @param {View} view
 */
const stepOf = (view) => [view.round, view.turn, view.phase, view.offers_left, view.setup?.piece].join();

export class BoardState {
  /**
   * A verb from the build bar, a development card, "trade" or "counter".
   * @type {string | null}
   */
  intent = null;
  /**
   * The selected place, which the player has not confirmed yet.
   * @type {string | null}
   */
  chosen = null;
  /**
   * The cards in the open picker or trade.
   * @type {{give: Cards, get: Cards}}
   */
  draft = { give: {}, get: {} };
  /** @type {{move: string, seat: number} | null} */
  hint = null;
  /**
   * Moves that were sent and whose events have not arrived yet.
   * @type {{move: string, events: GameEvent[]}[]}
   */
  pending = [];
  /** Whether an animation is blocking the player's input. */
  animating = false;
  /**
   * The action that the player clicked while input was blocked.
   * @type {(() => void) | null}
   */
  #queued = null;

  /**
   * @param {Host} host
   * @param {Match} match
   * @param {{draw: () => void, animatePredicted: (events: GameEvent[]) => void, skipAnimation: () => void}} renderer
   */
  constructor(host, match, renderer) {
    this.host = host;
    this.match = match;
    this.renderer = renderer;
    /** The server's view, up to the last event that has been animated. */
    this.confirmed = match.view;
    /** The confirmed view, plus the predicted events of the pending moves. */
    this.view = match.view;
  }

  get seat() {
    return this.match.seat;
  }

  get busy() {
    return this.animating || this.pending.length > 0;
  }

  get legal() {
    return this.busy ? [] : this.match.legal;
  }

  /** True for a player in a running match; false for spectators, in replays and after the end. */
  get playing() {
    return Boolean(this.view.you) && !this.view.hands && this.match.status === "running";
  }

  /**
   * Returns the legal moves that start with the given words.
   * @param {string} words
   */
  movesFor(words) {
    return this.legal.filter((move) => move === words || move.startsWith(`${words} `));
  }

  /** @param {...string} verbs */
  isHinted(...verbs) {
    return verbs.includes(this.hint?.move.split(" ")[0] ?? "");
  }

  /** @param {Match} match */
  setMatch(match) {
    if (stepOf(match.view) !== stepOf(this.match.view) || !match.legal.length) this.#clearSelection();
    this.match = match;
    this.confirmed = match.view;
    this.animating = false;
    this.hint = null;
    this.redraw();
    this.#runQueued();
  }

  /** @param {GameEvent[]} events */
  commit(events) {
    this.confirmed = applyEvents(this.confirmed, events);
    this.redraw();
  }

  redraw() {
    this.view = applyEvents(
      this.confirmed,
      this.pending.flatMap(({ events }) => events),
    );
    this.renderer.draw();
  }

  /** @param {string | null} intent @param {Partial<BoardState["draft"]>} [draft] */
  begin(intent, draft = {}) {
    this.#clearSelection();
    this.intent = intent;
    this.edit(draft);
  }

  /** @param {Partial<BoardState["draft"]>} draft */
  edit(draft) {
    this.draft = { ...this.draft, ...draft };
    this.redraw();
  }

  /** @param {string | null} place */
  choose(place) {
    this.chosen = place;
    this.edit({ give: {}, get: {} });
  }

  /** Undoes the last step of the move being composed. */
  cancel() {
    if (this.chosen) this.choose(null);
    else this.begin(null);
  }

  /**
   * Runs an action now. If the board is busy, skips the animation and runs the action as soon as it is free.
   * @param {() => void} action
   */
  whenReady(action) {
    if (!this.busy) return action();
    this.#queued = action;
    this.renderer.skipAnimation();
  }

  /** @param {...string} moves */
  play(...moves) {
    if (this.busy) return;
    const sent = moves.map((move) => ({ move, events: predictEvents(move, this.view) }));
    this.pending = sent;
    this.hint = null;
    this.begin(null);
    this.renderer.animatePredicted(sent.flatMap(({ events }) => events));
    for (const entry of sent) void this.#send(entry);
  }

  /** @param {BoardState["pending"][number]} entry */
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

  #clearSelection() {
    this.intent = null;
    this.chosen = null;
    this.draft = { give: {}, get: {} };
  }
}
