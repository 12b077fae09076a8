// Steps through the frames of a finished match. It dispatches "change" when it moves, starts or stops.

import { ApiError } from "../api.js";
import { _ } from "../i18n.js";
import { mountBoard, showPrompt } from "../match/board-host.js";
import { logNotes, resultTitle } from "../match/ending.js";
import { seatName } from "../match/labels.js";
import { chosenPace, pause } from "../match/playback.js";
import { announce, describe } from "../match/sidebar/log.js";
import { layOutSeats } from "../match/sidebar/seats.js";
import { byId } from "../page.js";

/** @import { Board, Match, Seat } from "../match/contract.js" */
/** @import { SeatPanel } from "../match/sidebar/seats.js" */
/** @import { ReplayParts } from "./parts.js" */

const GAP_MS = 600;

/**
 * A seat as it was after a move.
 * @param {Seat} seat
 * @param {number} number
 * @returns {Seat}
 */
function seatAt(seat, number) {
  if (seat.kind === "house") return seat;
  const absence = seat.absences?.find(({ after, until }) => after !== null && after <= number && number < (until ?? Infinity));
  return { ...seat, left: absence?.how ?? null, level: absence ? "normal" : null };
}

export class ReplayPlayer extends EventTarget {
  /** The frame that is shown or being drawn. */
  at = 0;
  /**
   * @type {object | null} A token for the current run of autoplay. A run stops when it finds that its token has been
   *   replaced.
   */
  playing = null;
  #notes;
  #drawn = -1;
  #drawing = Promise.resolve();

  /**
   * @param {Match} match The match in its final state.
   * @param {ReplayParts} parts
   */
  static async mount(match, parts) {
    const panels = layOutSeats(match);
    /** @type {ReplayPlayer | undefined} */
    let replay;
    const pace = () => (replay && replay.at !== replay.#drawn + 1 ? 0 : chosenPace());
    const host = {
      ...{ play: async () => false, pace, prompt: showPrompt, guided: false, replay: true },
      ...{ orders: { has: () => false, set: async () => {} }, timeLeft: () => null, askForTime() {} },
      history: async () => (await parts.upTo(replay?.at ?? 0)).flatMap((frame) => frame.events),
    };
    replay = new ReplayPlayer(match, parts, await mountBoard(() => match, panels, host), panels);
    return replay;
  }

  /**
   * @param {Match} match
   * @param {ReplayParts} parts
   * @param {Board} board
   * @param {SeatPanel[]} panels
   */
  constructor(match, parts, board, panels) {
    super();
    this.match = match;
    this.parts = parts;
    /** It has gaps until all parts have come. */
    this.frames = parts.frames;
    this.board = board;
    this.panels = panels;
    this.last = parts.last;
    // A record from a file may stop in the middle of a match.
    this.hasEnded = Boolean(match.places || match.ending);
    this.#notes = logNotes({ ...match, version: this.last, status: this.hasEnded ? match.status : "running" });
  }

  /**
   * @param {number} number
   * @returns {Match}
   */
  matchAt(number) {
    const { view, to_act } = this.frames[number];
    const then = { ...this.match, view, version: number, revision: number };
    if (number === this.last) return { ...then, to_act: [] };
    const seats = then.seats.map((seat) => seatAt(seat, number));
    return { ...then, seats, to_act, status: "running", places: null, ending: null };
  }

  /** @param {number} number */
  linesOf(number) {
    const name = (/** @type {number} */ seat) => seatName(this.match, seat);
    const notes = this.#notes.filter((note) => note.after === number).map((note) => note.sentence);
    return [...this.frames[number].events.flatMap((event) => describe(event, this.board, name) ?? []), ...notes];
  }

  /**
   * Stops autoplay and shows a frame. Only a single step forward is animated.
   * @param {number} number
   */
  goTo(number) {
    this.playing = null;
    return this.#show(number);
  }

  async togglePlay() {
    if (this.playing) return this.goTo(this.at);
    const run = (this.playing = {});
    await this.#show(this.at === this.last ? 0 : this.at + 1);
    while (this.at < this.last) {
      await pause(GAP_MS * (chosenPace() || 1));
      if (this.playing !== run) return;
      await this.#show(this.at + 1);
    }
    if (this.playing === run) await this.goTo(this.at);
  }

  /** @param {number} number */
  async #show(number) {
    this.at = Math.max(0, Math.min(this.last, number));
    this.dispatchEvent(new Event("change"));
    if (!this.frames[this.at] && !(await this.#waitForFrame(this.at))) return;
    this.#drawing = this.#drawing.then(() => this.#draw()).catch(reportError);
    return this.#drawing;
  }

  /**
   * @param {number} number
   * @returns {Promise<boolean>} Whether it has come, and is still the one to show.
   */
  async #waitForFrame(number) {
    await this.#drawing; // Otherwise the board would write over the prompt.
    if (this.at === number) showPrompt(_("The rest of the replay is still loading…"));
    try {
      await this.parts.load(number);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (this.at === number) showPrompt(error.message);
      this.playing = null;
      return false;
    }
    return this.at === number;
  }

  async #draw() {
    const number = this.at;
    if (!this.frames[number]) return;
    const match = this.matchAt(number);
    if (number === this.#drawn + 1 && number > 0) {
      await this.board.animate(this.frames[number].events, match);
      for (const line of this.linesOf(number)) announce(typeof line === "string" ? line : (line.textContent ?? ""));
    }
    for (const panel of this.panels) panel.draw(match);
    this.board.render(match);
    if (number === this.last && this.hasEnded) showPrompt(resultTitle(match));
    this.#drawn = number;
    byId("match").dataset.version = `${number}`;
  }
}
