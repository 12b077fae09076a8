// A seat's cards: its hand and its piles.

import { html } from "../../../frontend/js/dom.js";
import { _, ngettext } from "../../../frontend/js/i18n.js";
import { cardPicture } from "../art.js";
import { actionOf, cardsOf, flightWith, isLoki } from "../moves.js";
import { cardName } from "../text/names.js";

/** @import { Player, View } from "../types.js" */

/**
 * Hides the pictures from screen readers, and adds one label in their place.
 * @param {string} label
 * @param {...(HTMLElement | false | undefined)} pictures
 */
function named(label, ...pictures) {
  for (const picture of pictures) if (picture) picture.setAttribute("aria-hidden", "true");
  return [...pictures, html("span", { class: "visually-hidden" }, label)];
}

/**
 * Returns a seat's cards, or their backs if they are secret. Each has a unique key such as `snow#1`.
 * @param {View} view
 * @param {number} seat
 */
export function heldCards(view, seat) {
  const { flight, loki } = view.players[seat].hand;
  const known = view.you?.seat === seat ? view.you : view.hands?.[seat];
  /** @type {string[]} */
  const cards = known?.hand ?? [...Array(flight).fill("flight"), ...Array(loki).fill("loki")];
  return cards.map((card, index) => ({
    card,
    key: `${card}#${cards.slice(0, index).filter((c) => c === card).length}`,
  }));
}

/**
 * @param {string[]} legal
 * @param {string} card
 */
function isPlayable(legal, card) {
  if (legal.includes(`discard ${card}`) || flightWith(legal, card)) return true;
  return isLoki(card) && legal.some((move) => card.split("/").includes(actionOf(move)));
}

/**
 * Returns the keys of the cards that a move uses, starting with the one that was clicked.
 * @param {string | undefined} move
 * @param {string | undefined} clicked
 */
export function keysTaken(move, clicked) {
  const cards = move ? cardsOf(move) : [];
  const keys = new Set([...(clicked ? [clicked] : []), ...cards.map((card, index) => `${card}#${index}`)]);
  return [...keys].slice(0, Math.max(1, cards.length));
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {{legal: string[] | null, raised: string[]}} state `legal` is null for a hand that the viewer cannot play from.
 */
export function hand(view, seat, { legal, raised }) {
  const cards = heldCards(view, seat);
  const places = cards.length + (legal ? view.players[seat].to_draw : 0);
  /** @param {number} index */
  const styleOf = (index) => ({ "--place": index - (places - 1) / 2, "--gaps": Math.max(1, places - 1) });
  const awaited = Array.from({ length: places - cards.length }, (_unused, index) =>
    html(
      "span",
      { class: "rv-held awaited", "data-key": `place ${cards.length + index}`, style: styleOf(cards.length + index) },
      html("span", { class: "rv-card none" }),
    ),
  );
  const held = cards.map(({ card, key }, index) => {
    const playable = legal !== null && isPlayable(legal, card);
    const pair = legal?.includes(`fly ${card} ${card}`);
    const classes = [
      "rv-held",
      playable && "playable",
      legal?.includes("end") && !playable && "idle",
      raised.includes(key) && "raised",
    ];
    const attributes = {
      class: classes.filter(Boolean).join(" "),
      "data-key": key,
      "data-card": card,
      style: styleOf(index),
    };
    if (!legal) return html("span", attributes, named(cardName(card), cardPicture(card)));
    const label = pair ? _("%(card)s, as a pair", { card: cardName(card) }) : cardName(card);
    return html(
      "button",
      { ...attributes, type: "button", "data-do": "card", "aria-disabled": !playable },
      named(label, cardPicture(card), pair && html("span", { class: "rv-pair" }, _("Pair"))),
    );
  });
  return [...held, ...awaited];
}

/**
 * @param {Player} player
 * @param {{legal: string[] | null, hinted?: string}} state
 */
export function piles(player, { legal, hinted }) {
  const labels = {
    flight: ngettext("Flight pile, %(count)s card", "Flight pile, %(count)s cards", player.piles.flight),
    loki: ngettext("Loki pile, %(count)s card", "Loki pile, %(count)s cards", player.piles.loki),
  };
  const drawn = /** @type {const} */ (["flight", "loki"]).map((pile) => {
    const move = `draw ${pile}`;
    const playable = legal?.includes(move);
    const classes = ["rv-pile", playable && "playable", !player.piles[pile] && "bare", hinted === move && "raised"];
    const attributes = { class: classes.filter(Boolean).join(" "), "data-key": pile };
    const picture = named(
      labels[pile],
      cardPicture(pile),
      html("b", {}, player.piles[pile]),
      html("small", {}, pile === "loki" ? _("Loki") : _("Flight")),
    );
    return legal
      ? html("button", { ...attributes, type: "button", "data-do": "pile", "aria-disabled": !playable }, picture)
      : html("span", attributes, picture);
  });
  const top = player.discards.at(-1) ?? player.spent.at(-1);
  const played = html(
    "button",
    { type: "button", class: "rv-pile played", "data-key": "played", "data-do": "played" },
    named(
      _("Played cards"),
      top ? cardPicture(top) : html("span", { class: "rv-card none" }),
      html("b", {}, player.discards.length + player.spent.length),
      html("small", {}, _("Played")),
    ),
  );
  return [...drawn, played];
}
