// The list of one seat's costliest decisions in a review. The open one is explained, and shown on the board.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { showPrompt } from "../match/board-host.js";
import { seatName } from "../match/labels.js";
import { setDrawer } from "../match/sidebar/tabs.js";
import { byId } from "../page.js";
import { percent } from "./chart.js";

/** @import { ReplayPlayer } from "./replay-player.js" */
/**
 * @typedef {object} Mistake An older review has neither reasons nor the two chances.
 * @property {number} number
 * @property {number} seat
 * @property {string} played
 * @property {string} better
 * @property {number} cost
 * @property {string | null} reason
 * @property {number} [chance_better]
 * @property {number} [chance_played]
 * @property {string | null} chart_note
 */

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake} mistake
 * @param {"played" | "better"} which
 * @returns {Promise<string | null>} The move in words, or null if the viewer has gone elsewhere meanwhile.
 */
async function showOnBoard(replay, mistake, which) {
  await replay.goTo(mistake.number - 1);
  if (replay.at !== mistake.number - 1 || !replay.frames[replay.at]) return null;
  const move = replay.board.showMove(mistake[which], mistake.seat);
  const sentence = which === "played" ? _("Played: %(move)s", { move }) : _("Better: %(move)s", { move });
  showPrompt(sentence);
  return sentence;
}

/** On a phone, the drawer covers most of the board. */
function uncoverBoard() {
  if (!byId("drawer-button").offsetParent) return;
  setDrawer(false);
  byId("drawer-button").focus();
}

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake} mistake
 * @param {Record<"played" | "better", string>} sentences
 */
function explanation(replay, mistake, sentences) {
  const moves = /** @type {const} */ (["played", "better"]).map((which) => {
    const chance = mistake[`chance_${which}`];
    const onclick = async () => {
      if (!(await showOnBoard(replay, mistake, which))) return;
      for (const other of moves) other.ariaPressed = `${other === button}`;
      uncoverBoard();
    };
    /** @type {HTMLElement} */
    const button = html(
      "button",
      { class: "mistake-move", "aria-pressed": `${which === "better"}`, title: _("Show it on the board"), onclick },
      icon("eye"),
      html("span", { class: "grow" }, sentences[which]),
      chance === undefined ? [] : html("b", { title: _("The chance of winning with this move") }, percent(chance)),
    );
    return button;
  });
  const retry = `/matches/${replay.match.id}/retry/${mistake.number}/`;
  return [
    ...moves,
    ...(mistake.reason ? [html("p", { class: "mistake-reason" }, mistake.reason)] : []),
    html("a", { class: "button small primary", href: retry }, icon("again"), _("Try again")),
    ...(mistake.chart_note ? [html("p", { class: "soft chart-note" }, mistake.chart_note)] : []),
  ];
}

/**
 * @param {ReplayPlayer} replay
 * @param {Mistake[]} mistakes
 * @returns {{list: HTMLElement, open: (number?: number) => Promise<void>}} `open` takes a move's number, and by default
 *   opens the costliest.
 */
export function decisionList(replay, mistakes) {
  const items = [...mistakes]
    .sort((first, second) => second.cost - first.cost)
    .map((mistake) => {
      const { number, seat, cost } = mistake;
      const title = html(
        "button",
        { class: "mistake-title", "aria-expanded": "false", onclick: () => open(number) },
        html("span", { class: "grow" }, _("Move %(number)s, %(name)s", { number, name: seatName(replay.match, seat) })),
        html("span", { class: "badge bad" }, `−${percent(cost)}`),
      );
      const detail = html("div", { class: "mistake-detail", hidden: true });
      return { mistake, title, detail, item: html("li", { "data-seat": seat }, title, detail) };
    });

  /** @param {number} [number] */
  async function open(number) {
    const chosen = items.find(({ mistake }) => mistake.number === number) ?? items.at(0);
    if (!chosen) return;
    // A board puts a move into words only while it shows the position before that move.
    const played = await showOnBoard(replay, chosen.mistake, "played");
    const better = played && (await showOnBoard(replay, chosen.mistake, "better"));
    if (!played || !better) return;
    for (const { title, detail } of items) {
      detail.hidden = detail !== chosen.detail;
      title.ariaExpanded = `${!detail.hidden}`;
    }
    chosen.detail.replaceChildren(...explanation(replay, chosen.mistake, { played, better }));
    chosen.item.scrollIntoView({ block: "nearest" });
  }

  const list = html(
    "ul",
    { class: "mistakes" },
    items.map(({ item }) => item),
  );
  return { list, open };
}
