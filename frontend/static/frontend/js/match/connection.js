// The match's socket. It delivers updates in order, and sends moves one at a time, resending each until it is answered.

import { Socket } from "../socket.js";

/** @import { Match } from "./contract.js" */
/** @import { Update } from "./playback.js" */

/**
 * @typedef {object} Outgoing
 * @property {{type: "move", id: number, move: string, version: number, salt?: string}} frame
 * @property {number} sent How many times it has been sent.
 * @property {(version: number | null) => void} settle
 */

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} update
 * @property {(frame: any) => void} chat
 * @property {(sentence: string) => void} refused
 * @property {(sentence: string) => void} accessDenied
 * @property {(connected: boolean) => void} status
 */

const ACK_TIMEOUT_MS = 8_000;

function newSalt() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Connection {
  /** @type {Match | null} The newest state, which the board may not show yet. */
  latest = null;
  receivedAt = 0;
  /** @type {Outgoing[]} */
  #outbox = [];
  #ready = false;
  #lastId = 0;
  #acknowledged = 0;
  #overdue = 0;
  /** @type {string | undefined} The server uses the salt only if this is the seat's first move. */
  #salt = newSalt();

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.listener = listener;
    this.socket = new Socket(`/ws/matches/${id}/`, {
      frame: (frame) => this.#receive(frame),
      closed: () => {
        this.#ready = false;
        clearTimeout(this.#overdue);
        listener.status(false);
      },
    });
  }

  /**
   * @param {string} move
   * @param {number} version The version of the state in which the player chose the move.
   * @returns {Promise<number | null>} The version that it led to, or null if it was refused.
   */
  play(move, version) {
    return new Promise((settle) => {
      this.#outbox.push({ frame: { type: "move", id: ++this.#lastId, move, version }, sent: 0, settle });
      if (this.#outbox.length === 1) this.#sendFirst();
    });
  }

  #sendFirst() {
    const first = this.#outbox[0];
    if (!first || !this.#ready) return;
    // A resent move keeps its version, so the server cannot play it twice.
    if (!first.sent)
      Object.assign(first.frame, { version: Math.max(first.frame.version, this.#acknowledged), salt: this.#salt });
    if (this.socket.send(first.frame)) first.sent++;
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.socket.reconnect(), ACK_TIMEOUT_MS);
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.type === "state") this.#update(frame);
    else if (frame.type === "chat") this.listener.chat(frame);
    else if (frame.type === "ack") this.#accept(frame);
    else if (frame.type === "error") this.#refuse(frame);
    else if (frame.type === "pong" && this.latest && frame.revision > this.latest.revision) this.#sync();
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
      this.receivedAt = performance.now();
      this.listener.update(update);
    }
    if (this.#ready) return;
    this.#ready = true;
    this.listener.status(true);
    this.#sendFirst();
  }

  /** @param {{id: number, version: number}} ack */
  #accept({ id, version }) {
    if (id !== this.#outbox[0]?.frame.id) return;
    clearTimeout(this.#overdue);
    this.#acknowledged = version;
    this.#salt = undefined;
    this.#outbox.shift()?.settle(version);
    this.#sendFirst();
    // The update is sent separately from the acknowledgement. If it has not arrived after a second, ask for a snapshot.
    setTimeout(() => (this.latest?.version ?? 0) < version && this.#sync(), 1000);
  }

  /** @param {{id?: number, code: string, detail: string}} error */
  #refuse({ id, code, detail }) {
    if (!this.#ready && ["forbidden", "not_found"].includes(code)) {
      this.socket.stop();
      return this.listener.accessDenied(detail);
    }
    const first = this.#outbox[0];
    if (!first || id !== first.frame.id) return this.listener.refused(detail);
    clearTimeout(this.#overdue);
    // Drop the queued moves too, because they assumed that this one would succeed.
    for (const dropped of this.#outbox.splice(0)) dropped.settle(null);
    if (code === "stale") this.#sync();
    if (code !== "stale" || first.sent === 1) this.listener.refused(detail);
  }
}
