// The entry point of the Catan board, which the match shell mounts.

import { html } from "../frontend/js/dom.js";
import { loadArt } from "./js/art.js";
import { help } from "./js/dialogs/help.js";
import { scoreSheet } from "./js/dialogs/score-sheet.js";
import { Renderer } from "./js/renderer.js";
import { SETTINGS } from "./js/settings.js";
import { logLine } from "./js/text/log.js";
import { moveSentence } from "./js/text/moves.js";
import { plain } from "./js/text/rich.js";

// The sprites load while the match's socket connects. If that fails, `mount` tries again.
loadArt().catch(() => {});

/** @type {import("../frontend/js/match/contract.js").Mount} */
export async function mount(root, host) {
  await loadArt();
  /**
   * Created by the first `render`, because it needs a match.
   * @type {Renderer}
   */
  let renderer;
  return {
    render(match) {
      renderer ??= new Renderer(root, host, match);
      renderer.render(match);
    },
    animate: (events, after) => renderer.animate(events, after),
    describe: (event) => logLine(event, host),
    showMove(move, seat) {
      renderer.state.hint = { move, seat };
      renderer.draw();
      return plain(moveSentence(move, seat, renderer.state.view), host);
    },
    help: () => help(renderer?.state.view),
    summary: (match) => html("div", {}, scoreSheet(match, host), renderer?.statistics.forResult(match)),
    settings: SETTINGS,
    statistics: async (frames) => (await import("./js/dialogs/statistics.js")).statistics(frames, host),
  };
}
