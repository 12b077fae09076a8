// The pictures of cards and ravens. css/cards.css holds their art.

import { html } from "../../frontend/js/dom.js";
import { isLoki } from "./moves.js";
import { ACTIONS, cardName } from "./text/names.js";

/** @param {string} action */
export const actionPicture = (action) => html("span", { class: "rv-picture", "data-art": action });

/** @param {number} seat */
export const ravenPicture = (seat) => html("span", { class: "rv-portrait", "data-seat": seat });

/** @param {string} card A flight card, a Loki card, or the back of a `flight` or `loki` card. */
export function cardPicture(card) {
  if (card === "flight" || card === "loki") return html("span", { class: "rv-card back", "data-art": card });
  if (!isLoki(card)) {
    const name = html("span", { class: "rv-card-name" }, cardName(card));
    return html("span", { class: "rv-card flight", "data-art": card }, name);
  }
  const halves = card
    .split("/")
    .map((action) =>
      html(
        "span",
        { class: "rv-card-half" },
        actionPicture(action),
        html("span", { class: "rv-card-name" }, ACTIONS[action].name),
      ),
    );
  return html("span", { class: "rv-card loki" }, halves);
}

/**
 * A letter-sized picture to show beside text.
 * @param {string} art A terrain, an action, `flight` or `loki`.
 */
export const chip = (art) => html("span", { class: art in ACTIONS ? "rv-chip action" : "rv-chip", "data-art": art });
