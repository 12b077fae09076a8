// The seat panels, which show the player, the turn marker, the clock, and the figures that the board supplies.

import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { icon } from "../../icons.js";
import { byId } from "../../page.js";
import { duration, readClock } from "../clocks.js";
import { botTitle, seatDetail, seatName, shield } from "../labels.js";
import { textsOf } from "../phrases.js";
import { StrikeMarks } from "./timeouts.js";

/** @import { Clock, Match } from "../contract.js" */

export const LOW_SECONDS = 10;

export class SeatPanel {
  standing = html("div", { class: "seat-standing" });
  badge = html("span", { class: "seat-badge" });
  #strikes = new StrikeMarks();
  #time = html("span", { class: "seat-time" });
  #reserve = html("span", { class: "seat-reserve", title: _("Reserve") });
  #clock = html("span", { class: "seat-clock", role: "timer", hidden: true }, this.#time, this.#reserve);

  /**
   * @param {number} seat
   * @param {(() => void) | null} onChoose
   */
  constructor(seat, onChoose) {
    this.seat = seat;
    this.who = html(onChoose ? "button" : "span", { class: "seat-who", onclick: onChoose });
    const head = html("div", { class: "seat-head" }, this.who, this.badge, this.#strikes.element, this.#clock);
    this.element = html("li", { class: "seat-panel", "data-seat": seat }, head, this.standing);
  }

  /** @param {Match} match */
  draw(match) {
    const acting = match.to_act.includes(this.seat);
    this.element.classList.toggle("acting", acting);
    this.element.classList.toggle("taken-over", Boolean(match.seats[this.seat].left && match.seats[this.seat].level));
    this.element.classList.toggle("own", match.seat === this.seat);
    const mark = html("span", { class: "seat-turn" }, icon("play"));
    const words = html(
      "span",
      { class: "seat-words" },
      html("span", { class: "seat-name" }, mark, html("bdi", {}, seatName(match, this.seat))),
      html("span", { class: "seat-detail" }, seatDetail(match, this.seat)),
    );
    const spoken = html("span", { class: "visually-hidden" }, acting && _("To play"));
    this.who.replaceChildren(shield(match, this.seat), words, spoken);
    const { character, level } = match.seats[this.seat];
    this.element.classList.toggle("character", Boolean(character));
    if (character) this.who.title = [botTitle(level), textsOf(character)?.about].filter(Boolean).join(" · ");
    this.#strikes.draw(match, this.seat);
  }

  /**
   * @param {Clock | undefined} clock
   * @param {number} elapsed Seconds since it was sent.
   */
  tick(clock, elapsed) {
    const reading = clock ? readClock(clock, elapsed) : null;
    this.#clock.hidden = !reading;
    if (!clock || !reading) return;
    const inReserve = clock.running && reading.allowance === 0;
    write(this.#time, duration(inReserve ? reading.reserve : reading.allowance));
    write(this.#reserve, inReserve ? _("Reserve") : reading.reserve >= 1 ? `+${duration(reading.reserve)}` : "");
    this.#clock.classList.toggle("running", clock.running);
    this.#clock.classList.toggle("low", reading.remaining <= LOW_SECONDS);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Match} match
 * @param {(seat: number) => void} [onChoose] Called when a seat that belongs to an account is clicked.
 */
export function layOutSeats(match, onChoose) {
  const panels = match.seats.map(
    ({ kind, name }, seat) => new SeatPanel(seat, onChoose && name && kind !== "house" ? () => onChoose(seat) : null),
  );
  for (const panel of panels) panel.draw(match);
  byId("seats").replaceChildren(...panels.map((panel) => panel.element));
  byId("seats").classList.toggle("many-seats", panels.length > 2);
  byId("seats").classList.toggle("crowded-seats", panels.length > 4);
  return panels;
}
