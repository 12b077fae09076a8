// The Catan table, as the match shell mounts it.

import { loadArt } from "./js/art.js";
import { Screen } from "./js/screen.js";
import { help } from "./js/sheets/help.js";
import { scoreSheet } from "./js/sheets/score-sheet.js";
import { logLine } from "./js/text/log.js";
import { moveSentence } from "./js/text/moves.js";
import { plain } from "./js/text/rich.js";

/** @type {import("../frontend/js/match/contract.js").Mount} */
export async function mount(root, host) {
  await loadArt();
  /** Made at the first `render`, when there is a match to show. @type {Screen} */
  let screen;
  return {
    render(match) {
      screen ??= new Screen(root, host, match);
      screen.render(match);
    },
    animate: (events, after) => screen.animate(events, after),
    describe: (event) => logLine(event, host),
    showMove(move, seat) {
      screen.table.hint = { move, seat };
      screen.draw();
      return plain(moveSentence(move, seat, screen.table.view), host);
    },
    help: () => help(screen?.table.view),
    summary: (match) => scoreSheet(match, host),
    statistics: async (frames) => (await import("./js/sheets/statistics.js")).statistics(frames, host),
  };
}
