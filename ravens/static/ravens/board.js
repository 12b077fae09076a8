// The table of Odin's Ravens, as the match page mounts it.

import { listen } from "./js/input.js";
import { logLine } from "./js/log.js";
import { moveInWords } from "./js/names.js";
import { help, scoreSheet } from "./js/sheets.js";
import { stageEvents } from "./js/staging.js";
import { Table } from "./js/table.js";

/** @type {import("../frontend/js/match/contract.js").Mount} */
export function mount(root, host) {
  const table = new Table(host);
  root.append(table.element);
  listen(table);
  new ResizeObserver(() => table.draw(0)).observe(root);

  return {
    render(match) {
      const { move } = table.choice;
      const outdated = match.version !== table.match?.version || !match.legal.length;
      if (outdated && !(move && match.legal.includes(move))) table.choice = {};
      table.match = match;
      table.hint = null;
      table.draw(0);
    },
    animate: (events, after) => stageEvents(table, events, after),
    describe: (event) => logLine(host, event),
    showMove(move, seat) {
      table.choice = {};
      table.hint = { move, seat };
      table.draw();
      return moveInWords(table.now.view, move, seat);
    },
    help,
    summary: (match) => scoreSheet(host, match.view),
  };
}
