// The folded part of the new-table form, with a field and a line of explanation for each option.

import { html } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Game, Option, Options } from "./games.js" */

/**
 * @param {Option} option
 * @param {unknown} value
 */
function allows({ choices, span }, value) {
  if (!span) return choices.some(([one]) => one === value);
  return typeof value === "number" && Number.isInteger(value) && value >= span[0] && value <= span[1];
}

/** @param {Option} option */
function control({ name, choices, span }) {
  const attributes = { id: `option-${name}`, "aria-describedby": `option-${name}-help` };
  if (span) return html("input", { ...attributes, type: "number", min: span[0], max: span[1], placeholder: _("Default") });
  return html(
    "select",
    attributes,
    choices.map(([value, label]) => html("option", { value: JSON.stringify(value) }, label)),
  );
}

export class HouseRules {
  #inForce = html("span", { class: "help" });

  /** @param {Game} game */
  constructor(game) {
    this.fields = game.options
      .filter((option) => !option.follows_seats)
      .map((option) => ({ option, input: control(option) }));
    const rows = this.fields.map(({ option, input }) =>
      html(
        "div",
        { class: "house-rule" },
        html("label", { for: input.id }, option.title),
        input,
        html("span", { id: `${input.id}-help`, class: "help" }, option.help),
      ),
    );
    this.element = html(
      "details",
      { class: "house-rules", hidden: !rows.length },
      html("summary", {}, html("span", {}, _("House rules")), this.#inForce),
      rows,
    );
  }

  /**
   * @param {Options} base Gives the options that have no field.
   * @returns {Options} An empty field is left out, so that it gets the game's default.
   */
  read(base) {
    const options = { ...base };
    for (const { option, input } of this.fields) {
      if (input.value) options[option.name] = option.span ? Number(input.value) : JSON.parse(input.value);
      else delete options[option.name];
    }
    return options;
  }

  /**
   * @param {Options} base
   * @param {Options} [wanted] Of these, a value that the game does not offer gives way to that of `base`.
   */
  write(base, wanted = {}) {
    for (const { option, input } of this.fields) {
      const value = allows(option, wanted[option.name]) ? wanted[option.name] : base[option.name];
      input.value = option.span ? `${value ?? ""}` : JSON.stringify(value);
    }
  }

  /** @param {string[]} labels What differs from the defaults, which can then be read without unfolding. */
  summarize(labels) {
    this.#inForce.textContent = labels.join(" · ");
  }
}
