// A game's real board and seats, for a position that belongs to no match.

import { ApiError } from "../frontend/js/api.js";
import { _ } from "../frontend/js/i18n.js";
import { mountBoard, showPrompt } from "../frontend/js/match/board-host.js";
import { seatName } from "../frontend/js/match/labels.js";
import { chosenPace, pause } from "../frontend/js/match/playback.js";
import { Log } from "../frontend/js/match/sidebar/log.js";
import { layOutSeats } from "../frontend/js/match/sidebar/seats.js";
import "../frontend/js/match/sidebar/tabs.js";
import { connectToolbar } from "../frontend/js/match/toolbar/buttons.js";
import { byId, pageData, visitor } from "../frontend/js/page.js";
import { randomHex } from "../frontend/js/random-hex.js";
import { toast } from "../frontend/js/toast.js";

/** @import { Board, GameEvent, Match, Seat } from "../frontend/js/match/contract.js" */
/**
 * @typedef {Pick<Match, "view" | "to_act" | "legal" | "legal_cut" | "places"> &
 *   {events: GameEvent[], seat?: number, move?: string}} Frame What one seat sees after a move.
 */
/** @typedef {{game: string, seat: number, seats: number, start: Frame}} Setup */
/**
 * @typedef {(move: string) => Promise<{frames: Frame[], afterwards: () => void}>} Play Rejects with an `ApiError` if
 *   the move is refused. `afterwards` is called once the frames have been shown.
 */

const GAP_MS = 450;

/**
 * @param {Setup} setup
 * @returns {Seat[]}
 */
function seatsFor({ seat, seats }) {
  /** @type {string[]} */
  const rivals = pageData("rivals");
  const unrated = { left: null, rating: null, provisional: false, rating_change: null };
  return Array.from({ length: seats }, (_unused, number) =>
    number === seat
      ? { ...unrated, name: visitor()?.name ?? _("Newcomer"), kind: "player", level: null }
      : { ...unrated, name: "bot:normal", kind: "house", level: "normal", character: rivals[number - Number(number > seat)] },
  );
}

export class PreparedTable {
  /** @type {(error: ApiError) => string | false} It may return a sentence to add to the refusal. */
  onRefusal = () => false;
  /** @type {string | null} The prompt while the table takes no moves. */
  #closedWith = null;
  /** @type {GameEvent[]} */
  #events = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #refusals = 0;
  /** @type {Board} */
  #board = /** @type {any} */ (null);
  /** @type {Log} */
  #log = /** @type {any} */ (null);

  /**
   * @param {Setup} setup
   * @param {Play} play
   * @param {{seats?: Seat[], version?: number}} [past] For a position from a match.
   */
  static async mount(setup, play, { seats = seatsFor(setup), version = 0 } = {}) {
    const table = new PreparedTable(setup, seats, version);
    table.#board = await mountBoard(() => table.match, table.panels, {
      ...{ pace: chosenPace, guided: false, coached: true, replay: false, timeLeft: () => null, askForTime() {} },
      orders: { has: () => false, set: async () => void toast(_("That is only for a real match.")) },
      history: async () => table.#events,
      prompt: (sentence) => showPrompt(table.#closedWith ?? sentence),
      play: (move) => table.#play(move, play),
    });
    table.#log = new Log(table.#board, (seat) => seatName(table.match, seat));
    connectToolbar(
      () => setup.game,
      () => table.#board,
    );
    table.#draw(table.match, setup.start.events, false);
    return table;
  }

  /**
   * @param {Setup} setup
   * @param {Seat[]} seats
   * @param {number} version
   */
  constructor({ game, seat, start }, seats, version) {
    const { view, to_act, legal, legal_cut, places } = start;
    /** @type {Match} */
    this.match = {
      // Boards remember what was dismissed in each match, so every visit is a match of its own.
      ...{ id: randomHex(), game, options: view.options ?? {}, ladder: null, status: "running", ending: null },
      ...{ version, revision: version, seat, seats, view, to_act, legal, legal_cut, places },
      ...{ annulled: false, commitment: "", host: null, spectators: false, hints: false, rematch: null },
      clock: { name: "none", move: null, reserve: null },
      clocks: [],
    };
    this.panels = layOutSeats(this.match);
  }

  /**
   * Runs something once all that came before it has been shown.
   * @template T
   * @param {() => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Shows a position at once, and takes moves again.
   * @param {Frame} frame
   * @param {string} [note] A line for the log.
   */
  setUp(frame, note) {
    this.#closedWith = null;
    this.#draw(this.#after(frame), [], false);
    if (note) this.#log.note(note);
  }

  /** @param {string} prompt */
  close(prompt) {
    this.#closedWith = prompt;
    this.#draw({ ...this.match, legal: [] }, [], false);
    showPrompt(prompt);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} takesMoves
   */
  async animate(frame, takesMoves) {
    const match = this.#after(takesMoves ? frame : { ...frame, legal: [] });
    const events = frame.events.map((event) => ({ ...event, n: match.version }));
    if (events.length) await this.#board.animate(events, match).catch(reportError);
    this.#draw(match, events, true);
  }

  /**
   * Highlights one of the player's moves, and returns it in words.
   * @param {string} move
   */
  showMove(move) {
    return this.#board.showMove(move, this.match.seat ?? 0);
  }

  /**
   * Like a live match, it answers the board once the move itself is drawn, and then shows the replies.
   * @param {string} move
   * @param {Play} play
   * @returns {Promise<boolean>}
   */
  #play(move, play) {
    const refusals = this.#refusals;
    return new Promise((answer) => {
      const send = async () => {
        // A move that waited behind a refused one was meant for another position.
        if (refusals !== this.#refusals || this.#closedWith) return;
        document.body.classList.add("sending");
        const { frames, afterwards } = await play(move).finally(() => document.body.classList.remove("sending"));
        for (const [index, frame] of frames.entries()) {
          if (index) await pause(GAP_MS * chosenPace());
          await this.animate(frame, index === frames.length - 1);
          answer(true);
        }
        await pause(0); // The board first finishes its own move.
        afterwards();
      };
      const refuse = async (/** @type {unknown} */ error) => {
        this.#refusals++;
        answer(false);
        if (!(error instanceof ApiError)) return reportError(error);
        await pause(0); // The board first takes the move back.
        const advice = this.onRefusal(error);
        toast(advice ? `${error.message} ${advice}` : error.message, { tone: "error", seconds: advice ? 12 : 7 });
      };
      void this.inTurn(() => send().catch(refuse)).then(() => answer(false));
    });
  }

  /**
   * Versions only rise, also when a move is taken back, as boards expect.
   * @param {Frame} frame
   * @returns {Match}
   */
  #after({ view, to_act, legal, legal_cut, places }) {
    const version = this.match.version + 1;
    const status = places ? "over" : "running";
    return { ...this.match, view, to_act, legal, legal_cut, places, status, version, revision: version };
  }

  /**
   * @param {Match} match
   * @param {GameEvent[]} events
   * @param {boolean} aloud
   */
  #draw(match, events, aloud) {
    this.match = match;
    this.#events.push(...events);
    this.#log.add(events, [], aloud);
    document.body.classList.toggle("my-turn", match.legal.length > 0);
    for (const panel of this.panels) panel.draw(match);
    this.#board.render(match);
    byId("match").dataset.version = `${match.version}`;
  }
}
