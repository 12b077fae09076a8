// The front page's cards that start a match with one click.

import { openTable, optionsForSeats } from "../new-table/games.js";
import { savePreference, preference } from "../preferences.js";
import { joinQueue } from "../site/queue.js";
import { attempt } from "../toast.js";

/** @import { Game, Options } from "../new-table/games.js" */

/**
 * @typedef {object} QuickStartCard
 * @property {string} ladder
 * @property {string} game
 * @property {string} queue_title
 * @property {string} cover
 * @property {{preset: string, options: Options}[]} variants The first is the one for a first game.
 * @property {number} usual_seats
 */

/**
 * @param {Game} game
 * @param {Options} options
 * @param {number} count The number of seats, with the visitor's.
 * @param {string} level
 */
function playBots(game, options, count, level, query = "") {
  const seats = ["me", ...Array(count - 1).fill(`bot:${level}`)];
  return openTable({ game: game.name, options: optionsForSeats(game, options, count), clock: "none", seats }, query);
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} key
 */
function rememberSelection(select, key) {
  const saved = preference(key, select.value);
  if ([...select.options].some(({ value }) => value === saved)) select.value = saved;
  select.addEventListener("change", () => savePreference(key, select.value));
}

/**
 * @param {QuickStartCard} card
 * @param {Game} game
 */
function connect(card, game) {
  const element = /** @type {HTMLElement} */ (document.querySelector(`[data-ladder="${card.ladder}"]`));
  const selects = Object.fromEntries([...element.querySelectorAll("select")].map((select) => [select.name, select]));
  for (const [name, select] of Object.entries(selects)) rememberSelection(select, `${name}.${card.ladder}`);

  const presetKey = `preset.${card.ladder}`;
  let variant = card.variants[0];
  const choose = (/** @type {unknown} */ name) => {
    variant = card.variants.find(({ preset }) => preset === name) ?? variant;
    for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === variant.preset;
    const query = new URLSearchParams({ game: game.name, preset: variant.preset });
    if (selects.seats) query.set("players", selects.seats.value);
    element.querySelector("[data-way=invite]")?.setAttribute("href", `/new/?${query}`);
  };
  choose(preference(presetKey, ""));
  selects.seats?.addEventListener("change", () => choose(variant.preset));
  for (const radio of element.querySelectorAll("input")) {
    radio.addEventListener("change", () => {
      choose(radio.value);
      savePreference(presetKey, radio.value);
    });
  }

  element.querySelector("[data-way=bot]")?.addEventListener(
    "click",
    attempt(() => playBots(game, variant.options, Number(selects.seats?.value ?? card.usual_seats), selects.level.value)),
  );
  element.querySelector("[data-way=ranked]")?.addEventListener(
    "click",
    attempt(() => joinQueue(card.ladder, selects.clock.value)),
  );
}

/**
 * @param {QuickStartCard[]} cards The first card's game is used for the guided first game.
 * @param {Record<string, Game>} games
 */
export function connectQuickStartCards(cards, games) {
  for (const card of cards) connect(card, games[card.game]);
  const [first] = cards;
  document.getElementById("guided-game")?.addEventListener(
    "click",
    attempt(() => playBots(games[first.game], first.variants[0].options, first.usual_seats, "easy", "?guide=1")),
  );
}
