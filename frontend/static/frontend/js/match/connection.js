// The match's socket. It delivers updates in order, and sends moves one at a time, resending each until it is answered.

import { _ } from "../i18n.js";
import { randomHex } from "../random-hex.js";
import { Socket } from "../socket.js";
import { readMoves, saveMoves, savedMovesOf } from "./saved-moves.js";

/** @import { Match } from "./contract.js" */
/** @import { Update } from "./playback.js" */

/**
 * @typedef {object} Outgoing
 * @property {{type: "move", id: number, move: string, version: number, salt?: string}} frame
 * @property {string} key Where it is saved. The moves of one page share a key, and each relies on the one before.
 * @property {number} seat
 * @property {number} sent How many times it may have been sent, by this page or another.
 * @property {(version: number | null) => void} settle
 */

/** @typedef {"up" | "reconnecting" | "waiting" | "recovering"} Status While the site recovers, only clocks stand still. */

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} update
 * @property {(frame: any) => void} chat
 * @property {(sentence: string) => void} refused
 * @property {(sentence: string) => void} accessDenied
 * @property {(status: Status) => void} status
 */

const ACK_ROUND_MS = 8_000;
const MAX_ACK_ROUNDS = 4;
const SITE_RESTARTS = 1012;

export class Connection {
  /** @type {Match | null} The newest state, which the board may not show yet. */
  latest = null;
  /** The seconds over which a busy site wants its pages to spread the requests by which they catch up. */
  refreshWithin = 0;
  #receivedAt = 0;
  /** @type {number | null} Since when the site's clocks are known to stand still. */
  #stoppedAt = null;
  /** @type {Status} */
  #siteStatus = "up";
  /** @type {Outgoing[]} */
  #outbox = [];
  #ready = false;
  #lastId = 0;
  #acknowledged = 0;
  #overdue = 0;
  /** @type {string | undefined} The server uses the salt only if this is the seat's first move. */
  #salt = randomHex();
  #key = randomHex();
  #restored = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.listener = listener;
    const since = () => (this.latest ? `&since=${this.latest.version}` : "");
    this.socket = new Socket(() => `/ws/matches/${id}/?status=1${since()}`, {
      frame: (frame) => this.#receive(frame),
      closed: (code) => {
        // After any other close, the fault may be this player's alone, and their clock may well be running.
        if (code === SITE_RESTARTS) this.#stoppedAt ??= performance.now();
        this.#ready = false;
        clearTimeout(this.#overdue);
        this.#siteStatus = "up";
        this.refreshWithin = 0;
        listener.status("reconnecting");
      },
    });
  }

  /** The seconds for which clocks have run since the newest state arrived. */
  get elapsed() {
    return ((this.#stoppedAt ?? performance.now()) - this.#receivedAt) / 1000;
  }

  /**
   * @param {string} move
   * @param {number} version The version of the state in which the player chose the move.
   * @returns {Promise<number | null>} The version that it led to, or null if it was refused.
   */
  play(move, version) {
    return new Promise((settle) => {
      const seat = this.latest?.seat ?? -1;
      this.#enqueue(move, Math.max(version, this.#acknowledged), { key: this.#key, seat, sent: 0, settle });
      this.#save(this.#key);
      if (this.#outbox.length === 1) this.#sendFirst();
    });
  }

  /**
   * @param {string} move
   * @param {number} version
   * @param {Omit<Outgoing, "frame">} details
   */
  #enqueue(move, version, details) {
    this.#outbox.push({ frame: { type: "move", id: ++this.#lastId, move, version }, ...details });
  }

  /** @param {string} key */
  #save(key) {
    const outgoing = this.#outbox.filter((other) => other.key === key);
    if (!outgoing.length || !this.latest) return saveMoves(key, null);
    const [{ seat, sent, frame }] = outgoing;
    const moves = outgoing.map((other) => other.frame.move);
    saveMoves(key, { match: this.latest.id, seat, moves, version: frame.version, sent: sent > 0 });
  }

  /**
   * Takes up the moves that earlier pages left unanswered, and sets aside those of anybody else.
   * @param {Match} match The first state on a new socket, whose user may have changed.
   */
  #restore({ id, seat }) {
    const foreign = this.#outbox.filter((outgoing) => outgoing.seat !== seat);
    this.#outbox = this.#outbox.filter((outgoing) => outgoing.seat === seat);
    if (foreign.length) {
      // They stay saved under the old key, for when their player returns.
      this.#key = randomHex();
      for (const outgoing of foreign) outgoing.settle(null);
      this.listener.refused(_("Your move was not sent, because you are no longer logged in as its player."));
    }
    if (this.#restored) return;
    this.#restored = true;
    for (const saved of savedMovesOf(id, seat)) {
      const details = { key: saved.key, seat: saved.seat, sent: 0, settle: () => {} };
      for (const move of saved.moves) this.#enqueue(move, saved.version, details);
    }
  }

  #sendFirst() {
    const first = this.#outbox[0];
    if (!first || !this.#ready) return;
    if (!first.sent) {
      first.frame.salt = this.#salt;
      // An earlier page or another tab may have sent it.
      const saved = readMoves(first.key);
      if (!saved || saved.sent || saved.version !== first.frame.version) first.sent++;
    }
    // A resent move keeps its version, so the server cannot play it twice.
    if (this.socket.send(first.frame)) first.sent++;
    this.#save(first.key);
    this.#awaitAnswer(first.sent, 0);
  }

  /**
   * Reconnects if a move gets no answer. A site that is only slow would be slower still for that, so the wait is
   * longer for a repeated move, and while the site says that it is in trouble.
   * @param {number} timesSent
   * @param {number} rounds How many have passed.
   */
  #awaitAnswer(timesSent, rounds) {
    clearTimeout(this.#overdue);
    const isPatient = rounds < Math.max(1, timesSent) || this.#siteStatus !== "up";
    if (!isPatient || rounds === MAX_ACK_ROUNDS) return this.socket.reconnect();
    this.#overdue = setTimeout(() => this.#awaitAnswer(timesSent, rounds + 1), ACK_ROUND_MS);
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.type === "state") this.#update(frame);
    else if (frame.type === "chat") this.listener.chat(frame);
    else if (frame.type === "ack") this.#accept(frame);
    else if (frame.type === "error") this.#refuse(frame);
    else if (frame.type === "wait") this.listener.status("waiting");
    else if (frame.type === "status") this.#followSite(frame);
    else if (frame.type === "pong" && this.latest && frame.revision > this.latest.revision) this.#sync();
  }

  /** @param {{site: "up" | "down" | "recovering", refresh_within: number, elapsed?: number}} frame */
  #followSite({ site, refresh_within, elapsed = this.elapsed }) {
    this.#siteStatus = site === "down" ? "reconnecting" : site;
    this.refreshWithin = site === "up" ? 0 : refresh_within;
    const now = performance.now();
    // The site's clocks may have stopped long before it could say so.
    this.#receivedAt = now - elapsed * 1000;
    this.#stoppedAt = site === "up" ? null : now;
    if (this.#ready) this.listener.status(this.#siteStatus);
  }

  #sync() {
    this.socket.send({ type: "sync" });
  }

  /** @param {Update} update */
  #update(update) {
    const ahead = this.latest ? update.match.revision - this.latest.revision : 1;
    if (!update.snapshot && (!this.#ready || ahead <= 0)) return;
    if (!update.snapshot && ahead > 1) return this.#sync();
    if (ahead >= 0) {
      this.latest = update.match;
      this.#receivedAt = performance.now();
      this.#stoppedAt = this.#siteStatus === "up" ? null : this.#receivedAt;
      this.listener.update(update);
    }
    if (this.#ready) return;
    this.#ready = true;
    this.#restore(update.match);
    this.listener.status(this.#siteStatus);
    this.#sendFirst();
  }

  /** @param {{id: number, version: number}} ack */
  #accept({ id, version }) {
    const first = this.#outbox[0];
    if (id !== first?.frame.id) return;
    clearTimeout(this.#overdue);
    // This page's moves do not build on restored ones, which its board did not show when they were chosen.
    if (first.key === this.#key) this.#acknowledged = version;
    this.#salt = undefined;
    this.#outbox.shift();
    const next = this.#outbox.find(({ key }) => key === first.key);
    if (next) next.frame.version = Math.max(next.frame.version, version);
    this.#save(first.key);
    first.settle(version);
    this.#sendFirst();
    // The update is sent separately from the acknowledgement. If it has not arrived after a second, ask for a snapshot.
    // On a site in trouble every update is that late, and the site finds the lost ones by itself.
    setTimeout(() => (this.latest?.version ?? 0) < version && this.#siteStatus === "up" && this.#sync(), 1000);
  }

  /** @param {{id?: number, code: string, detail: string, played?: number}} error */
  #refuse({ id, code, detail, played }) {
    if (!this.#ready && ["forbidden", "not_found"].includes(code)) {
      this.socket.stop();
      return this.listener.accessDenied(detail);
    }
    const first = this.#outbox[0];
    if (!first || id !== first.frame.id) return this.listener.refused(detail);
    if (played) return this.#accept({ id: first.frame.id, version: played });
    clearTimeout(this.#overdue);
    // Drop the queued moves too, because they assumed that this one would succeed.
    const dropped = this.#outbox.filter(({ key }) => key === first.key);
    this.#outbox = this.#outbox.filter(({ key }) => key !== first.key);
    this.#save(first.key);
    for (const { settle } of dropped) settle(null);
    if (code === "stale") this.#sync();
    const wasCutOff = code === "stale" && (first.sent > 1 || first.key !== this.#key);
    this.listener.refused(
      wasCutOff ? _("Your last move was not played: the game moved on while you were cut off.") : detail,
    );
    this.#sendFirst();
  }
}
