// A row of the new-table form, which chooses who takes one of the other seats.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { botTitle } from "../match/labels.js";

export class SeatRow {
  /**
   * @param {number} number The seat's number as shown. The host is seat 1.
   * @param {string} spec "open", "@name" or "bot:level".
   * @param {string[]} levels
   */
  constructor(number, spec, levels) {
    const id = `seat-${number}`;
    this.kind = html("select", { id, onchange: () => this.#showName() });
    this.name = html("input", {
      "aria-label": _("Name of the player in seat %(number)s", { number }),
      placeholder: _("Their name"),
      maxlength: 50,
      "data-suggest-players": true,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    this.offerLevels(levels, spec.startsWith("@") ? "@" : spec);
    if (spec.startsWith("@")) this.name.value = spec.slice(1);
    this.#showName();
    this.element = html(
      "div",
      { class: "seat-row" },
      html("label", { for: id }, _("Seat %(number)s", { number })),
      this.kind,
      this.name,
    );
  }

  /**
   * If the chosen level is not among them, the strongest takes its place.
   * @param {string[]} levels
   */
  offerLevels(levels, chosen = this.kind.value) {
    const kinds = [
      ["open", _("Anyone who joins")],
      ["@", _("A player by name")],
      ...levels.map((level) => [`bot:${level}`, botTitle(level)]),
    ];
    this.kind.replaceChildren(...kinds.map(([value, label]) => html("option", { value }, label)));
    this.kind.value = kinds.some(([value]) => value === chosen) ? chosen : `bot:${levels.at(-1)}`;
  }

  get spec() {
    return this.kind.value === "@" ? `@${this.name.value.trim().replace(/^@/, "")}` : this.kind.value;
  }

  #showName() {
    this.name.required = this.kind.value === "@";
    this.name.hidden = !this.name.required;
  }
}
