// The entry point of a lesson's page.

import { api } from "../frontend/js/api.js";
import { _ } from "../frontend/js/i18n.js";
import { pageData } from "../frontend/js/page.js";
import { sound } from "../frontend/js/sound.js";
import { toast } from "../frontend/js/toast.js";
import { coach, makeRoomFor } from "./coach.js";
import { PreparedTable } from "./prepared-table.js";

/** @import { Play, Setup } from "./prepared-table.js" */

/** @type {Setup & {name: string, steps: {text: string, move: string}[], conclusion: string}} */
const lesson = pageData("table-page");
/** @type {string[]} */
const moves = [];
/** @type {PreparedTable} */
let table;

/** Highlights the step's move, and returns it in words. */
function hint() {
  return _("Hint: %(move)s", { move: table.showMove(lesson.steps[moves.length].move) });
}

function showMe() {
  return table.inTurn(() => {
    if (moves.length < lesson.steps.length) toast(hint(), { seconds: 7 });
  });
}

function showStep() {
  coach({
    state: "going",
    detail: _("Step %(number)s of %(count)s", { number: moves.length + 1, count: lesson.steps.length }),
    text: [lesson.steps[moves.length].text],
    actions: [{ key: "show", label: _("Show me"), icon: "hint", does: showMe }],
  });
}

/** @param {{title: string, url: string} | null} next */
function showConclusion(next) {
  table.close(_("Lesson finished"));
  sound("won");
  const onwards = next
    ? { label: _("Next: %(title)s", { title: next.title }), does: next.url }
    : { label: _("Choose an opponent"), does: "/opponents/" };
  coach({
    state: "solved",
    detail: _("Finished"),
    text: [lesson.conclusion],
    actions: [
      { key: "next", icon: "next", primary: true, ...onwards },
      { key: "all", label: _("All lessons"), icon: "scroll", does: "/learn/" },
    ],
  });
}

/** @type {Play} */
async function play(move) {
  const route = `lessons/${lesson.game}/${lesson.name}/moves/`;
  const { frames, finished, next } = await api("POST", route, { moves: [...moves, move] });
  moves.push(move);
  return { frames, afterwards: () => (finished ? showConclusion(next) : showStep()) };
}

async function start() {
  makeRoomFor(lesson.steps.map((step) => step.text));
  table = await PreparedTable.mount(lesson, play);
  table.onRefusal = ({ code }) => code === "other_move" && hint();
  showStep();
}

void start();
