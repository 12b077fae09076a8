// The entry point of the Odin's Ravens board, which the match shell mounts.

import { animateEvents } from "./js/animation.js";
import { help } from "./js/dialogs/help.js";
import { scoreSheet } from "./js/dialogs/score-sheet.js";
import { addListeners } from "./js/input/listeners.js";
import { RavensBoard } from "./js/ravens-board.js";
import { logLine } from "./js/text/log.js";
import { moveInWords } from "./js/text/names.js";

/** @type {import("../frontend/js/match/contract.js").Mount} */
export function mount(root, host) {
  const board = new RavensBoard(host);
  root.append(board.element);
  addListeners(board);
  new ResizeObserver(() => board.draw(0)).observe(root);

  return {
    render(match) {
      const { move } = board.choice;
      const outdated = match.version !== board.match?.version || !match.legal.length;
      if (outdated && !(move && match.legal.includes(move))) board.choice = {};
      board.match = match;
      board.hint = null;
      board.draw(0);
    },
    animate: (events, after) => animateEvents(board, events, after),
    describe: (event) => logLine(host, event),
    showMove(move, seat) {
      board.choice = {};
      board.hint = { move, seat };
      board.draw();
      return moveInWords(board.now.view, move, seat);
    },
    help,
    summary: (match) => scoreSheet(host, match.view),
  };
}
