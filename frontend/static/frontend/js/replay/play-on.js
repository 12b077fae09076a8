// “Play on from here”: starts an unrated match against bots from a position of a finished one.

import { choice } from "../choice.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { ensureVisitor } from "../guest.js";
import { _ } from "../i18n.js";
import { botTitle, levelsFor, seatName } from "../match/labels.js";
import { onToolbarClick, toolbarButtons } from "../match/toolbar/buttons.js";
import { visitor } from "../page.js";
import { attempt, toast } from "../toast.js";

/** @import { Match } from "../match/contract.js" */
/** @import { ReplayPlayer } from "./replay-player.js" */
/** @typedef {(wish: {after: number, seat: number, level: string}) => Promise<{id: string}>} StartMatch */

/**
 * @param {string} legend
 * @param {string} name
 * @param {[string | number, string][]} choices Values and their labels.
 * @param {string | number} chosen
 */
function radios(legend, name, choices, chosen) {
  const labels = choices.map(([value, label]) => choice({ name, value, checked: value === chosen }, label));
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: name === "level" ? "choices levels" : "choices" }, labels));
}

/**
 * @param {Match} match As it was at the move to play on from.
 * @param {number} after The number of moves until then.
 * @param {StartMatch} start
 */
export function askToPlayOn(match, after, start) {
  const own = match.seat ?? match.seats.findIndex((seat) => seat.name === visitor()?.name);
  /** @type {[number, string][]} */
  const seats = match.seats.map((_seat, number) => [number, seatName(match, number)]);
  const levels = levelsFor(match);
  // A record from another site may name a level that this one lacks.
  const level = match.seats.find((seat) => seat.kind === "house" && levels.includes(`${seat.level}`))?.level ?? "normal";
  const begin = async () => {
    const chosen = new FormData(form);
    await ensureVisitor();
    const { id } = await start({ after, seat: Number(chosen.get("seat")), level: `${chosen.get("level")}` });
    location.assign(`/matches/${id}/`);
  };
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    { class: "form", onsubmit: attempt(begin) },
    html("p", {}, _("An unrated game against bots, from this position. Dice and cards are drawn afresh.")),
    radios(_("Take the seat of"), "seat", seats, own < 0 ? (match.to_act[0] ?? 0) : own),
    radios(_("Against"), "level", levels.map((one) => [one, botTitle(one)]), level),
    html("div", { class: "actions" }, html("button", { class: "button primary", autofocus: true }, _("Play on"))),
  );
  openDialog(_("Play on from here"), [form]);
}

/**
 * @param {ReplayPlayer} replay
 * @param {StartMatch} start
 */
export function connectPlayOn(replay, start) {
  for (const tool of toolbarButtons("play-on")) tool.hidden = false;
  onToolbarClick("play-on", () => {
    void replay.goTo(replay.at); // This stops autoplay.
    const frame = replay.frames[replay.at];
    if (!frame) toast(_("The rest of the replay is still loading…"));
    else if (!frame.to_act.length) toast(_("The game is over here. Choose an earlier move."));
    else askToPlayOn({ ...replay.matchAt(replay.at), to_act: frame.to_act }, replay.at, start);
  });
}
