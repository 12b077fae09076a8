// The entry point of the page on which a decision of a finished match is tried again.

import { api, ApiError } from "../frontend/js/api.js";
import { html } from "../frontend/js/dom.js";
import { _ } from "../frontend/js/i18n.js";
import { showPrompt } from "../frontend/js/match/board-host.js";
import { pageData } from "../frontend/js/page.js";
import { percent } from "../frontend/js/replay/chart.js";
import { askToPlayOn } from "../frontend/js/replay/play-on.js";
import { sound } from "../frontend/js/sound.js";
import { coach } from "./coach.js";
import { PreparedTable } from "./prepared-table.js";

/** @import { Match } from "../frontend/js/match/contract.js" */
/** @import { Action } from "./coach.js" */
/** @import { Play, Setup } from "./prepared-table.js" */
/**
 * @typedef {object} Judgement
 * @property {string} move
 * @property {"best" | "close" | "error" | "missed_win" | null} grade
 * @property {number} cost
 * @property {string | null} better
 * @property {string | null} reason
 * @property {string | null} drawback
 */

/** @type {{game: string, id: string, number: number}} */
const page = pageData("table-page");
const route = `matches/${page.id}/retry/${page.number}/`;
/** @type {Setup & {played: Judgement}} */
let decision;
/** @type {PreparedTable} */
let table;
/** @type {Action} */
let onwards = {
  key: "review",
  label: _("Back to the review"),
  icon: "chart",
  does: `/matches/${page.id}/replay/?tab=review&move=${page.number - 1}`,
};

/** @type {Action} */
const PLAY_ON = {
  key: "play-on",
  label: _("Play on"),
  icon: "swords",
  does: () => askToPlayOn(table.match, page.number - 1, (wish) => api("POST", `matches/${page.id}/play-on/`, wish)),
};

/**
 * @param {Judgement} judgement
 * @returns {Action}
 */
const bestMove = (judgement) => ({
  key: "best",
  label: _("Best move"),
  icon: "eye",
  does: () => table.inTurn(() => showBest(judgement)),
});

/** @param {Judgement} judgement */
const isError = ({ grade }) => grade === "error" || grade === "missed_win";

/** @param {string} words */
const headline = (words) => html("strong", {}, words);

const helpWithTask = () => (isError(decision.played) ? [bestMove(decision.played), PLAY_ON] : [PLAY_ON, onwards]);

/** @param {Judgement} judgement An error. */
function harm({ grade, cost }) {
  if (grade === "missed_win") return _("It misses a win in this turn.");
  if (cost) return _("It gives away %(cost)s of the winning chance.", { cost: percent(cost) });
  return _("It hardly changes the chances, but there is a better move.");
}

function showTask() {
  const { played } = decision;
  const was = _("Played: %(move)s", { move: table.showMove(played.move) });
  table.setUp(decision.start);
  const task = isError(played) ? _("Find a better move.") : _("Try another move.");
  const text = [headline(task), html("span", {}, was), isError(played) && harm(played)];
  coach({ state: "going", text, actions: helpWithTask() });
}

/** @param {Judgement} judgement */
function showBest({ better, reason }) {
  const words = _("Better: %(move)s", { move: table.showMove(better ?? "") });
  coach({ state: "shown", text: [headline(words), reason], actions: [onwards, PLAY_ON] });
}

/** @param {Judgement} judgement An error. */
function comparison(judgement) {
  const [{ move, grade, cost }, before] = [judgement, decision.played];
  const values = { cost: percent(cost), before: percent(before.cost) };
  if (move === before.move) return `${_("That is the move from the game.")} ${harm(judgement)}`;
  if (grade === "missed_win" || !before.cost) return harm(judgement);
  if (!cost) return _("Better: it gives away almost nothing. There is more to be had.");
  if (cost < before.cost) return _("Better: it gives away %(cost)s instead of %(before)s. There is more to be had.", values);
  if (cost === before.cost) return _("It gives away %(cost)s, just like the move from the game.", values);
  return _("Worse: it gives away %(cost)s instead of %(before)s.", values);
}

/** @param {Judgement} judgement */
function showJudgement(judgement) {
  const words = table.showMove(judgement.move);
  if (!judgement.grade) {
    const text = [headline(_("The bots cannot weigh that kind of move.")), _("Try another move.")];
    coach({ state: "going", text, actions: helpWithTask() });
  } else if (isError(judgement)) {
    const text = [headline(words), comparison(judgement), judgement.drawback];
    coach({ state: "missed", text, actions: [bestMove(judgement), PLAY_ON] });
  } else if (judgement.grade === "close") {
    const text = [headline(_("Close: the bots rate another move only a little higher.")), judgement.drawback];
    coach({ state: "close", text, actions: [bestMove(judgement), onwards] });
  } else {
    sound("won");
    const text = [headline(_("Well found: the bots know nothing better.")), judgement.reason];
    coach({ state: "solved", text, actions: [{ ...onwards, primary: true }, PLAY_ON] });
  }
}

/**
 * The move is judged but not played out, so that the next try knows no more than the first.
 * @type {Play}
 */
async function play(move) {
  const judgement = await api("POST", route, { move });
  return { frames: [{ ...decision.start, events: [] }], afterwards: () => showJudgement(judgement) };
}

/** If the match has been reviewed, the way on is this seat's next listed decision. */
async function findNextDecision() {
  /** @type {Partial<Record<"mistakes" | "other_errors", {number: number, seat: number}[]>> | null} */
  const review = await api("GET", `matches/${page.id}/review/`).catch(() => null);
  const listed = [...(review?.mistakes ?? []), ...(review?.other_errors ?? [])].sort((a, b) => a.number - b.number);
  const next = listed.find(({ seat, number }) => seat === decision.seat && number > page.number);
  if (next) onwards = { key: "next", label: _("Next decision"), icon: "next", does: `../${next.number}/` };
}

async function start() {
  try {
    /** @type {[Match, typeof decision]} */
    const [match, found] = await Promise.all([api("GET", `matches/${page.id}/`), api("GET", route)]);
    decision = { ...found, game: page.game };
    await findNextDecision();
    // Whoever left later was still at the table then.
    const seats = match.seats.map((seat) => ({ ...seat, left: null, level: seat.kind === "house" ? seat.level : null }));
    table = await PreparedTable.mount(decision, play, { seats, version: page.number - 1 });
    showTask();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    showPrompt(error.message);
    const reload = { key: "reload", label: _("Try again"), icon: "again", does: () => location.reload() };
    coach({ state: "missed", text: [error.message], actions: [reload, onwards] });
  }
}

void start();
