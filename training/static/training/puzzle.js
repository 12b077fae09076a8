// The entry point of a puzzle's page.

import { api, ApiError } from "../frontend/js/api.js";
import { html } from "../frontend/js/dom.js";
import { ensureVisitor } from "../frontend/js/guest.js";
import { _, ngettext } from "../frontend/js/i18n.js";
import { showPrompt } from "../frontend/js/match/board-host.js";
import { signed } from "../frontend/js/match/labels.js";
import { pause } from "../frontend/js/match/playback.js";
import { pageData } from "../frontend/js/page.js";
import { sound } from "../frontend/js/sound.js";
import { coach } from "./coach.js";
import { PreparedTable } from "./prepared-table.js";

/** @import { Action } from "./coach.js" */
/** @import { Frame, Play, Setup } from "./prepared-table.js" */
/**
 * @typedef {{rating: number, provisional: boolean, streak: number, result: "solved" | "missed" | "hinted" | null,
 *   rating_change: number | null, knows_solution: boolean}} Standing
 */

const SOLUTION_STEP_MS = 1400;

/** @type {Setup & {id: string, ladder: string, goal: string, rating: number, daily: boolean, you: Standing | null}} */
const puzzle = pageData("table-page");
const wasTriedBefore = Boolean(puzzle.you?.result);
let you = puzzle.you;
/** @type {{move: string, frame: Frame}[]} The solver's moves, each with the table after it. */
let played = [];
/** @type {PreparedTable} */
let table;

/** @type {Record<string, Action>} */
const ACTIONS = {
  hint: { key: "hint", label: _("Hint"), icon: "hint", does: () => table.inTurn(showHint) },
  solution: { key: "solution", label: _("Solution"), icon: "eye", does: () => table.inTurn(playSolution) },
  back: { key: "back", label: _("Take it back"), icon: "previous", does: () => goBackTo(played.length - 1), primary: true },
  again: { key: "again", label: _("Start again"), icon: "again", does: () => goBackTo(0) },
  skip: { key: "skip", label: _("Skip"), icon: "next", does: `/puzzles/next/${puzzle.ladder}/?after=${puzzle.id}` },
};
const NEXT = { ...ACTIONS.skip, key: "next", label: _("Next puzzle"), primary: true };

/**
 * @param {string} route
 * @param {object} [body]
 */
async function send(route, body) {
  // A rating needs somebody to belong to. Where a guest cannot be made, the puzzle is played unrated.
  if (!("noGuests" in document.body.dataset))
    await ensureVisitor().catch((error) => (error instanceof ApiError ? null : reportError(error)));
  const answer = await api("POST", `puzzles/${puzzle.game}/${puzzle.id}/${route}/`, body);
  you = answer.you;
  return answer;
}

function ratingSentence() {
  if (!you) return _("Log in to get a puzzle rating.");
  if (wasTriedBefore) return _("Only your first try at a puzzle is rated.");
  if (you.result === "hinted") return _("With a hint, it is not rated.");
  const values = { rating: `${you.rating}${you.provisional ? "?" : ""}`, change: signed(you.rating_change ?? 0) };
  return _("Your puzzle rating: %(rating)s (%(change)s).", values);
}

/**
 * @param {string} state
 * @param {string} headline
 * @param {(string | false | null)[]} sentences
 * @param {Action[]} actions
 */
function say(state, headline, sentences, actions) {
  const difficulty = _("Difficulty %(rating)s", { rating: puzzle.rating });
  const detail = puzzle.daily ? `${_("Today's puzzle")} · ${difficulty}` : difficulty;
  coach({ state, detail, text: [html("strong", {}, headline), ...sentences], actions });
}

/** @param {string} [remark] */
function showTask(remark) {
  const usual = played.length
    ? _("So far, so good: it can still be done.")
    : _("It takes no luck, and no guess at a hidden card.");
  const last = played.length ? ACTIONS.again : ACTIONS.skip;
  say("going", puzzle.goal, [remark ?? usual], [ACTIONS.hint, ACTIONS.solution, last]);
}

function showMiss() {
  table.close(_("That was not it"));
  sound("loss");
  const sentences = [_("After that move, it can no longer be done without luck."), ratingSentence()];
  say("missed", _("Not quite."), sentences, [ACTIONS.back, ACTIONS.solution]);
}

function showSuccess() {
  table.close(_("Puzzle solved"));
  sound("won");
  const streak = you?.result === "solved" && !wasTriedBefore && you.streak > 1 ? you.streak : 0;
  const run = streak > 0 && _("That makes %(count)s in a row.", { count: streak });
  const all = { key: "all", label: _("All puzzles"), icon: "scroll", does: "/puzzles/" };
  const afterMiss = you?.result === "missed" && !wasTriedBefore && _("Your first try was a miss.");
  const sentences = you?.knows_solution ? [_("You had seen the solution, so it does not count.")] : [afterMiss, ratingSentence(), run];
  say("solved", _("Solved!"), sentences, [NEXT, all]);
}

/** @param {number} count The number of moves to keep. */
function goBackTo(count) {
  return table.inTurn(() => {
    played = played.slice(0, count);
    table.setUp(played.at(-1)?.frame ?? puzzle.start, count ? _("The move is taken back.") : _("The puzzle starts again."));
    showTask();
  });
}

async function showHint() {
  if (!table.match.legal.length) return;
  const { move, moves_left: count } = await send("hint", { moves: played.map((one) => one.move) });
  const length = ngettext("It takes %(count)s more move.", "It takes %(count)s more moves.", count);
  showTask(`${length} ${_("Hint: %(move)s", { move: table.showMove(move) })}`);
}

async function playSolution() {
  /** @type {{frames: Frame[]}} */
  const { frames } = await send("solution");
  table.setUp(puzzle.start, _("The solution:"));
  table.close(_("The solution"));
  const list = html("ol", { class: "solution" });
  coach({ state: "showing", detail: _("The solution"), text: [list] });
  for (const frame of frames) {
    const words = table.showMove(frame.move ?? "");
    list.appendChild(html("li", {}, words)).scrollIntoView({ block: "nearest" });
    showPrompt(words);
    await pause(SOLUTION_STEP_MS);
    await table.animate(frame, false);
  }
  table.close(_("The solution"));
  coach({ state: "shown", detail: _("The solution"), text: [list, ratingSentence()], actions: [NEXT, ACTIONS.again] });
}

/** @type {Play} */
async function play(move) {
  const { frames, status } = await send("moves", { moves: [...played.map((one) => one.move), move] });
  played.push({ move, frame: frames.at(-1) });
  return { frames, afterwards: status === "solved" ? showSuccess : status === "missed" ? showMiss : showTask };
}

async function start() {
  table = await PreparedTable.mount(puzzle, play);
  showTask();
}

void start();
