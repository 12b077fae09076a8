// Loads a game's board and mounts it with its `Host`, for live matches and replays.

import { _ } from "../i18n.js";
import { byId } from "../page.js";
import { sound } from "../sound.js";
import { toast } from "../toast.js";
import { seatName } from "./labels.js";
import { announce } from "./sidebar/log.js";
import { boardSetting } from "./table-settings.js";

/** @import { Board, Host, Match, Mount } from "./contract.js" */
/** @import { SeatPanel } from "./sidebar/seats.js" */

const LONG_PROMPT = 64;
/** A long explanation stays long enough to be read at this speed. */
const LETTERS_PER_SECOND = 15;

/** @param {string} sentence */
export function showPrompt(sentence) {
  const prompt = byId("prompt");
  if (prompt.textContent === sentence) return;
  prompt.textContent = prompt.title = sentence;
  prompt.classList.toggle("long", sentence.length > LONG_PROMPT);
  if (document.body.classList.contains("my-turn")) announce(sentence);
}

/**
 * @param {string} game
 * @returns {Promise<{mount: Mount}>}
 */
export function loadBoard(game) {
  return import(`../../../${game}/board.js`);
}

/**
 * @param {() => Match} current
 * @param {SeatPanel[]} panels
 * @param {Omit<Host, "explain" | "name" | "standing" | "badge" | "sound" | "setting">} pageCallbacks
 * @returns {Promise<Board>}
 */
export async function mountBoard(current, panels, pageCallbacks) {
  const { mount } = await loadBoard(current().game).catch((error) => {
    // The connection failed, or this page is from before an upgrade and does not fit the new board.
    showPrompt(_("The board could not be loaded. Please reload the page."));
    throw error;
  });
  return mount(byId("board"), {
    ...pageCallbacks,
    explain: (sentence) => void toast(sentence, { seconds: Math.max(4, sentence.length / LETTERS_PER_SECOND) }),
    name: (seat) => seatName(current(), seat),
    standing: (seat) => panels[seat].standing,
    badge: (seat) => panels[seat].badge,
    setting: (name) => boardSetting(current().game, name),
    sound: (name) => document.hidden || sound(name),
  });
}
