// The front page's cards that start a match with one click.

import { openTable } from "../new-table/games.js";
import { savePreference, preference } from "../preferences.js";
import { joinQueue } from "../site/queue.js";
import { attempt } from "../toast.js";

/**
 * @typedef {{ladder: string, game: string, title: string, cover: string, options: object, most: number}} QuickStartCard
 */

/**
 * @param {QuickStartCard} card
 * @param {string} level
 */
function playBots({ game, options, most }, level, query = "") {
  return openTable({ game, options, clock: "none", seats: ["me", ...Array(most - 1).fill(`bot:${level}`)] }, query);
}

/** @param {QuickStartCard} card */
function connect(card) {
  const element = /** @type {HTMLElement} */ (document.querySelector(`[data-ladder="${card.ladder}"]`));
  const [level, clock] = [...element.querySelectorAll("select")].map((select) => {
    const key = `${select.name}.${card.ladder}`;
    select.value = preference(key, select.value);
    select.addEventListener("change", () => savePreference(key, select.value));
    return select;
  });
  element.querySelector("[data-way=bot]")?.addEventListener(
    "click",
    attempt(() => playBots(card, level.value)),
  );
  element.querySelector("[data-way=ranked]")?.addEventListener(
    "click",
    attempt(() => joinQueue(card.ladder, clock.value)),
  );
}

/** @param {QuickStartCard[]} cards The first card's game is used for the guided first game. */
export function connectQuickStartCards(cards) {
  cards.forEach(connect);
  document.getElementById("guided-game")?.addEventListener(
    "click",
    attempt(() => playBots(cards[0], "easy", "?guide=1")),
  );
}
