// A WebSocket that reconnects by itself, and detects a connection that has died without closing.

import { onWake } from "./wake.js";

const CHECK_INTERVAL_MS = 10_000;
const PROBE_TIMEOUT_MS = 4_000;
const FIRST_RETRY_MS = 300;
const MAX_RETRY_MS = 4_000; // Shorter than the time for which clocks stand still after an outage.

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame
 * @property {() => void} [opened]
 * @property {(code: number) => void} [closed]
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #silentChecks = 0;
  #retry = 0;
  #probeTimeout = 0;
  #stopped = false;

  /**
   * @param {string | (() => string)} path A function gives it anew for each connection.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.path = path;
    this.listener = listener;
    this.#connect();
    setInterval(() => this.#checkAlive(), CHECK_INTERVAL_MS);
    addEventListener("online", () => this.#probe());
    addEventListener("offline", () => this.reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    // A sleep rarely leaves the connection alive, and a new one begins with a snapshot, which sets the clocks right.
    onWake(() => {
      this.#failures = 0;
      this.reconnect();
    });
  }

  /**
   * @param {object} frame
   * @returns {boolean} False if the socket is not open.
   */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  /**
   * Drops the connection and opens a new one. This is needed after a login, as a socket keeps the session it opened
   * with.
   */
  reconnect() {
    this.#scheduleReconnect(1000);
  }

  stop() {
    this.#stopped = true;
    this.#close();
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.#stopped) return;
    const origin = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}`;
    const socket = (this.#socket = new WebSocket(origin + (typeof this.path === "string" ? this.path : this.path())));
    this.#silentChecks = 0;
    socket.onopen = () => this.listener.opened?.();
    socket.onclose = ({ code }) => this.#scheduleReconnect(code);
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      this.#silentChecks = 0;
      clearTimeout(this.#probeTimeout);
      if (!["error", "wait", "pong"].includes(frame.type)) this.#failures = 0;
      this.listener.frame(frame);
    };
  }

  /** Finds out quickly whether the connection has survived a time in the background or a change of network. */
  #probe() {
    if (!this.#socket) return this.#connect();
    if (!this.send({ type: "ping" })) return;
    clearTimeout(this.#probeTimeout);
    this.#probeTimeout = setTimeout(() => this.reconnect(), PROBE_TIMEOUT_MS);
  }

  /** Any frame shows that the connection is alive, so only a silent connection is pinged. */
  #checkAlive() {
    if (!this.#socket) return;
    if (this.#silentChecks === 2) this.reconnect();
    else if (this.#silentChecks++ === 1) this.send({ type: "ping" });
  }

  #close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#probeTimeout);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} code */
  #scheduleReconnect(code) {
    if (this.#stopped) return;
    this.#close();
    // The jitter stops all clients from reconnecting at the same moment after a restart.
    const wait = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.listener.closed?.(code);
  }
}
