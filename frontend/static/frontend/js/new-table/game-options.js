// The fields of the new-table form for one game's presets and options.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { sameOptions } from "./games.js";

/** @import { Game, Options } from "./games.js" */

/**
 * Builds one radio button of a `.choices` group.
 * @param {Record<string, any>} attributes The radio button's attributes.
 * @param {...(Node | string)} label
 */
export function choice(attributes, ...label) {
  return html("label", {}, html("input", { type: "radio", ...attributes }), html("span", {}, label));
}

/** @param {Game["options"][number]} option */
function control({ name, choices, span }) {
  const id = `option-${name}`;
  if (span) return html("input", { id, type: "number", min: span[0], max: span[1], placeholder: _("Default") });
  return html(
    "select",
    { id },
    choices.map(([value, label]) => html("option", { value: JSON.stringify(value) }, label)),
  );
}

export class GameOptions {
  /**
   * @param {Game} game
   * @param {string | null} wanted A preset's name.
   */
  constructor(game, wanted) {
    this.game = game;
    this.preset = game.presets.find(({ name }) => name === wanted) ?? game.presets[0];
    this.controls = game.options.map(control);
    const presets = game.presets.map((preset) =>
      choice(
        { name: "preset", value: preset.name, onchange: () => this.#apply(preset) },
        preset.title,
        html("small", {}, preset.summary),
      ),
    );
    const fields = game.options.map(({ title }, index) =>
      html("div", { class: "field" }, html("label", { for: this.controls[index].id }, title), this.controls[index]),
    );
    this.element = html(
      "div",
      { class: "stack" },
      presets.length > 1 &&
        html("fieldset", {}, html("legend", {}, _("Way to play")), html("div", { class: "choices presets" }, presets)),
      fields.length > 0 &&
        html(
          "details",
          {},
          html("summary", {}, _("House rules")),
          html("div", { class: "option-fields", onchange: () => this.#markPreset() }, fields),
        ),
    );
    this.#apply(this.preset);
  }

  /** @returns {Options} */
  get options() {
    const options = { ...this.preset.options };
    this.game.options.forEach(({ name, span }, index) => {
      const { value } = this.controls[index];
      if (value) options[name] = span ? Number(value) : JSON.parse(value);
      else delete options[name];
    });
    return options;
  }

  /** @param {Game["presets"][number]} preset */
  #apply(preset) {
    this.preset = preset;
    this.game.options.forEach(({ name, span }, index) => {
      const value = preset.options[name];
      this.controls[index].value = span ? `${value ?? ""}` : JSON.stringify(value);
    });
    this.#markPreset();
  }

  #markPreset() {
    const matching = this.game.presets.find((preset) => sameOptions(preset.options, this.options));
    for (const radio of this.element.querySelectorAll("input"))
      if (radio.name === "preset") radio.checked = radio.value === matching?.name;
  }
}
