// A WebSocket that comes back by itself, and notices when the line has gone dead without closing.

const LISTEN_MS = 10_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4_000; // Less than the time that clocks get back after an outage.

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame
 * @property {() => void} [opened]
 * @property {(code: number) => void} [closed]
 */

export class Socket {
  /** @type {WebSocket | null} */
  #line = null;
  #failures = 0;
  #silentRounds = 0;
  #retry = 0;
  #stopped = false;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.address = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.listener = listener;
    this.#connect();
    setInterval(() => this.#listen(), LISTEN_MS);
    const wake = () => (this.#line ? this.send({ type: "ping" }) : this.#connect());
    addEventListener("online", wake);
    addEventListener("offline", () => this.reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /**
   * @param {object} frame
   * @returns {boolean} Whether there was a line to send it on.
   */
  send(frame) {
    if (this.#line?.readyState !== WebSocket.OPEN) return false;
    this.#line.send(JSON.stringify(frame));
    return true;
  }

  /** Also needed after logging in: a socket knows only the session that it was opened with. */
  reconnect() {
    this.#lose(1000);
  }

  stop() {
    this.#stopped = true;
    this.#hangUp();
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.#stopped) return;
    const line = (this.#line = new WebSocket(this.address));
    this.#silentRounds = 0;
    line.onopen = () => this.listener.opened?.();
    line.onclose = ({ code }) => this.#lose(code);
    line.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      this.#silentRounds = 0;
      if (frame.type !== "error") this.#failures = 0;
      this.listener.frame(frame);
    };
  }

  /** Any frame shows that the line is alive, so only a silent one costs the server a ping. */
  #listen() {
    if (!this.#line) return;
    if (this.#silentRounds === 2) this.reconnect();
    else if (this.#silentRounds++ === 1) this.send({ type: "ping" });
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#line) return;
    this.#line.onopen = this.#line.onclose = this.#line.onmessage = null;
    this.#line.close();
    this.#line = null;
  }

  /** @param {number} code */
  #lose(code) {
    if (this.#stopped) return;
    this.#hangUp();
    // The spread keeps everybody from coming back in the same instant after a restart.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.listener.closed?.(code);
  }
}
