// The state of the board: the view on screen, and the move that the player is composing. Every part is drawn from it.

import { plus, spread } from "../cards.js";
import { gridOf } from "../geometry.js";
import { whyOfferGone } from "../text/offers.js";
import { plain } from "../text/rich.js";
import { applyEvents } from "./apply-events.js";
import { awaitsDeal, isAsked } from "./offer-status.js";
import { predictEvents } from "./predict.js";

/** @import { GameEvent, Host, Match, Terms, View } from "../types.js" */

/**
 * A key for the current decision. When it changes, the move being composed no longer applies.
 * @param {View} view
 */
const stepOf = (view) => [view.round, view.turn, view.paired, view.phase, view.offers_left, view.setup?.piece].join();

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
   * @type {Terms}
   */
  draft = { give: {}, get: {} };
  /**
   * What became of the offer that is in the draft again, until the draft changes.
   * @type {"lapse" | "withdraw" | null}
   */
  reopened = null;
  /**
   * The seat whose offers the player has just chosen to decline, while the board offers to undo that.
   * @type {number | null}
   */
  declining = null;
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
   * The events shown since the last `setMatch`.
   * @type {GameEvent[]}
   */
  #recent = [];
  /** Whether the player has declined the present offer, and so needs no word of its end. */
  #declined = false;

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

  get grid() {
    return gridOf(this.view);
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

  /** Whether the player has yet to answer an offer. */
  get asked() {
    const { offer, you } = this.view;
    return isAsked(this.match) && !this.#declined && Boolean(offer && you && !offer.answers[you.seat]);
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
    const before = this.match;
    const stepped = stepOf(match.view) !== stepOf(before.view);
    if (stepped || (!match.legal.length && !match.paused)) this.#clearSelection();
    this.match = match;
    if (before.view.offer && match.status === "running") this.#followOffer(before, stepped);
    if (stepped) this.#declined = false;
    if (stepped && match.legal.length && !match.order_pending) this.declining = null;
    this.#recent = [];
    this.confirmed = match.view;
    this.animating = false;
    this.hint = null;
    this.redraw();
    this.#runQueued();
  }

  /** @param {GameEvent[]} events */
  commit(events) {
    this.#recent.push(...events);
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

  /**
   * Opens a counter-offer with the offer's terms, and asks for the time to write it.
   * @param {Partial<Terms>} [changes] Cards that replace one side, and leave the other.
   */
  beginCounter(changes = {}) {
    const { offer } = this.view;
    if (!offer) return;
    const without = Object.fromEntries(Object.keys({ ...changes.give, ...changes.get }).map((name) => [name, 0]));
    const [give, get] = [offer.get, offer.give].map((cards) => plus({ ...cards, ...without }, {}));
    this.host.askForTime();
    this.begin("counter", { give, get, ...changes });
  }

  /**
   * The order declines the present offer too. Sending a move as well would race with it.
   * @param {number} seat
   */
  async declineAllFrom(seat) {
    const order = `decline_from:${seat}`;
    this.declining = seat;
    this.#declined = true;
    this.redraw();
    await this.host.orders.set(order, true);
    if (this.host.orders.has(order)) return;
    this.declining = null;
    this.#declined = false;
    this.redraw();
  }

  async undoDeclineAll() {
    const order = `decline_from:${this.declining}`;
    this.declining = null;
    this.#declined = false;
    this.redraw();
    await this.host.orders.set(order, false);
  }

  /** @param {Partial<BoardState["draft"]>} draft */
  edit(draft) {
    this.reopened = null;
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
    this.declining = null;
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

  /** @param {string} move */
  play(move) {
    if (this.busy) return;
    const entry = { move, events: predictEvents(move, this.view) };
    this.pending = [entry];
    this.hint = null;
    this.#declined ||= move === "decline";
    void this.#send(entry);
    this.begin(null);
    this.renderer.animatePredicted(entry.events);
  }

  /**
   * If the move is refused and the decision is still the same, its draft comes back. In a lesson it does not,
   * because it would cover the move that is highlighted instead.
   * @param {BoardState["pending"][number]} entry
   */
  async #send(entry) {
    const { intent, draft, chosen } = this;
    const step = stepOf(this.match.view);
    try {
      const stored = await this.host.play(entry.move);
      if (!stored) this.#declined = false;
      const isSameDecision = (this.match.legal.length || this.match.paused) && stepOf(this.match.view) === step;
      if (!stored && isSameDecision && !this.host.coached) Object.assign(this, { intent, draft, chosen });
    } finally {
      this.pending = this.pending.filter((other) => other !== entry);
      this.redraw();
      this.#runQueued();
    }
  }

  /**
   * When an offer comes to nothing, hands the offerer the draft again and tells the others who cared.
   * @param {Match} before The match as last rendered, which had an offer.
   * @param {boolean} ended Whether that offer is gone.
   */
  #followOffer(before, ended) {
    const { match, seat } = this;
    const { offer, turn, round, you } = before.view;
    if (offer && turn === seat) {
      const untraded = `${spread(you?.hand ?? {})}` === `${spread(match.view.you?.hand ?? {})}`;
      if (!untraded || !match.legal.includes("end") || match.view.round !== round || match.view.paired) return;
      this.intent = "trade";
      this.draft = { give: offer.give, get: offer.get };
      this.reopened = this.#recent.some(({ type }) => type === "withdraw") ? "withdraw" : "lapse";
    } else if (!this.#declined && (isAsked(before) || awaitsDeal(before.view))) {
      const declined = seat !== null && match.view.offer?.answers[seat]?.answer === "decline";
      if (ended || declined) void this.#sayWhyOfferGone(before.version);
    }
  }

  /** @param {number} version The last one that had the offer. */
  async #sayWhyOfferGone(version) {
    const { host } = this;
    // After a lost connection the board gets a state without its events, which must then be fetched.
    const events = this.#recent.length ? this.#recent : await host.history().catch(() => []);
    const reason = whyOfferGone(events.filter(({ n }) => n > version), this.seat);
    if (reason) host.explain(plain(reason, host));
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
    this.reopened = null;
    this.draft = { give: {}, get: {} };
  }
}
