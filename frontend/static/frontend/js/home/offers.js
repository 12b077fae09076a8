// The cards that start a game with one click.

import { prefer, preference } from "../preferences.js";
import { joinQueue } from "../queue.js";
import { openTable } from "../tables/games.js";
import { attempt } from "../toast.js";

/** @typedef {{ladder: string, game: string, title: string, cover: string, options: object, most: number}} Offer */

/**
 * @param {Offer} offer
 * @param {string} level
 */
function playBots({ game, options, most }, level, query = "") {
  return openTable({ game, options, clock: "none", seats: ["me", ...Array(most - 1).fill(`bot:${level}`)] }, query);
}

/** @param {Offer} offer */
function connect(offer) {
  const card = /** @type {HTMLElement} */ (document.querySelector(`[data-ladder="${offer.ladder}"]`));
  const [level, clock] = [...card.querySelectorAll("select")].map((select) => {
    const key = `${select.name}.${offer.ladder}`;
    select.value = preference(key, select.value);
    select.addEventListener("change", () => prefer(key, select.value));
    return select;
  });
  card.querySelector("[data-way=bot]")?.addEventListener(
    "click",
    attempt(() => playBots(offer, level.value)),
  );
  card.querySelector("[data-way=ranked]")?.addEventListener(
    "click",
    attempt(() => joinQueue(offer.ladder, clock.value)),
  );
}

/** @param {Offer[]} offers The first is the one that newcomers are guided through. */
export function connectOffers(offers) {
  offers.forEach(connect);
  document.getElementById("guided-game")?.addEventListener(
    "click",
    attempt(() => playBots(offers[0], "easy", "?guide=1")),
  );
}
