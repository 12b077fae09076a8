// The cards that start a game with one click.

import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { visitor } from "../page.js";
import { prefer, preference } from "../preferences.js";
import { joinQueue } from "../queue.js";
import { openTable } from "../tables/games.js";
import { attempt } from "../toast.js";

/** @typedef {{ladder: string, game: string, options: object, most: number}} Offer */

/**
 * @param {Offer} offer
 * @param {string} level
 */
function playBots({ game, options, most }, level, query = "") {
  return openTable({ game, options, clock: "none", seats: ["me", ...Array(most - 1).fill(`bot:${level}`)] }, query);
}

function askForAccount() {
  openDialog(_("Ranked play needs an account"), [
    html("p", {}, _("A name and a password are all it takes, and the games that you played as a guest stay yours.")),
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: "/accounts/login/" }, _("Log in")),
      html("a", { class: "button primary", href: "/accounts/signup/", autofocus: true }, _("Sign up")),
    ),
  ]);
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
  const ranked = async () => (visitor()?.guest === false ? joinQueue(offer.ladder, clock.value) : askForAccount());
  card.querySelector("[data-way=bot]")?.addEventListener("click", attempt(() => playBots(offer, level.value)));
  card.querySelector("[data-way=ranked]")?.addEventListener("click", attempt(ranked));
}

/** @param {Offer[]} offers The first is the one that newcomers are guided through. */
export function connectOffers(offers) {
  offers.forEach(connect);
  document.getElementById("guided-game")?.addEventListener("click", attempt(() => playBots(offers[0], "easy", "?guide=1")));
}
