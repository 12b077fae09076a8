// Displays a live match: each update is animated, drawn and logged, in order.

import { _ } from "../i18n.js";
import { byId } from "../page.js";
import { watchBlocks } from "./blocked-players.js";
import { mountBoard, showPrompt } from "./board-host.js";
import { logNotes, resultTitle } from "./ending.js";
import { EventHistory } from "./event-history.js";
import { isGuided } from "./guided-matches.js";
import { seatName } from "./labels.js";
import { greeting } from "./phrases.js";
import { Playback } from "./playback.js";
import { ResultScreen } from "./result.js";
import { Log } from "./sidebar/log.js";
import { showPlayer } from "./sidebar/player-card.js";
import { layOutSeats } from "./sidebar/seats.js";
import { showTab } from "./sidebar/tabs.js";
import { reportLostSeat, reportTimeouts } from "./sidebar/timeouts.js";
import { isAsked } from "./turn-alerts.js";
import { drawWaitingRoom } from "./waiting-room.js";

/** @import { Board, Host, Match } from "./contract.js" */
/** @import { Update } from "./playback.js" */
/** @import { SeatPanel } from "./sidebar/seats.js" */

const SKIP_OFFERED_FROM = 4;

/**
 * What a board draws from, in a form that can be compared. It leaves out the clocks and requests for a pause.
 * @param {Match} match
 */
function boardState({ version, status, seat, seats, paused, orders, order_pending }) {
  const players = seats.map(({ name, level }) => [name, level]);
  return JSON.stringify([version, status, seat, players, paused, orders, order_pending]);
}

export class LiveMatch {
  /** @type {Match | null} */
  shown = null;
  /** @type {Board | null} */
  board = null;
  /** @type {SeatPanel[]} */
  panels = [];
  /** @type {Log | null} */
  #log = null;
  #result = new ResultScreen();
  #playback = new Playback({
    animate: (update) => this.#animate(update),
    draw: (update) => this.#draw(update),
    behind: (count) => (byId("skip").hidden = count < SKIP_OFFERED_FROM),
  });

  /**
   * @param {(move: string, version: number) => Promise<number | null>} send
   * @param {Pick<Host, "orders" | "timeLeft" | "askForTime">} pageCallbacks
   */
  constructor(send, pageCallbacks) {
    this.send = send;
    this.pageCallbacks = pageCallbacks;
    byId("skip").addEventListener("click", () => this.#playback.catchUp());
    watchBlocks(() => this.#redrawChoices());
  }

  /** @param {Update} update */
  add(update) {
    this.#playback.add(update);
  }

  /** @param {string} sentence A line for the log, once the board is there. */
  note(sentence) {
    this.#log?.note(sentence);
  }

  /** @param {string} move */
  async #play(move) {
    this.#playback.catchUp();
    document.body.classList.add("sending");
    const version = await this.send(move, this.shown?.version ?? 0);
    document.body.classList.remove("sending");
    if (version !== null) await this.#playback.shown(version);
    return version !== null;
  }

  /** @param {Update} update */
  async #animate({ match, events, snapshot }) {
    if (!snapshot && events.length && this.board) await this.board.animate(events, match);
  }

  /** @param {Update} update */
  async #draw({ match, events, snapshot }) {
    const before = this.shown;
    if (before?.revision === match.revision && before.seat === match.seat) return;
    this.shown = match;
    drawWaitingRoom(match);
    // Show the chat until the match begins, since the log is empty.
    if (!before?.view) showTab(match.view ? "log" : "chat");
    if (match.view) {
      this.board ??= await this.#mount(match);
      if (!this.#log) byId("log").append(greeting(match) ?? "");
      this.#log ??= new Log(this.board, (seat) => seatName(this.shown ?? match, seat));
      this.#log.add(events, logNotes(match), !snapshot);
      if (before?.view) this.#noteChanges(before, match, this.#log);
      reportLostSeat(before, match);
      document.body.classList.toggle("my-turn", isAsked(match));
      for (const panel of this.panels) panel.draw(match);
      // Redrawing an unchanged state would discard the move that the player is composing.
      if (!before?.view || boardState(before) !== boardState(match)) this.board.render(match);
      byId("board").inert = Boolean(match.paused);
      if (match.paused) showPrompt(_("The match is paused"));
      if (match.status !== "running") {
        showPrompt(resultTitle(match));
        this.#result.draw(match, this.board, before?.status === "running");
      }
    }
    Object.assign(byId("match").dataset, { version: match.version, status: match.status });
  }

  #redrawChoices() {
    if (!this.shown) return;
    drawWaitingRoom(this.shown);
    if (this.board && this.shown.status !== "running") this.#result.draw(this.shown, this.board, false);
  }

  /** @param {Match} match */
  #mount(match) {
    const current = () => this.shown ?? match;
    this.panels = layOutSeats(match, (seat) => showPlayer(seatName(current(), seat), match.id));
    const history = new EventHistory();
    return mountBoard(current, this.panels, {
      ...this.pageCallbacks,
      history: () => history.upTo(current()),
      play: (move) => this.#play(move),
      pace: () => this.#playback.pace(),
      prompt: (sentence) => current().status === "running" && !current().paused && showPrompt(sentence),
      guided: isGuided(match.id),
      replay: false,
    });
  }

  /**
   * @param {Match} before
   * @param {Match} match
   * @param {Log} log
   */
  #noteChanges(before, match, log) {
    reportTimeouts(before, match, (sentence) => log.note(sentence));
    if (match.status === "running" && before.paused !== match.paused)
      log.note(match.paused ? _("The match is paused.") : _("The match goes on."));
  }
}
